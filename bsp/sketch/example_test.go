package sketch_test

import (
	"fmt"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
)

// Two rooms with a door between them, a pool in the second, and a switch that ends the map.
func Example() {
	s := sketch.New("MAP01")
	s.Room(0, 0, 256, 256)
	s.Door(256, 64, 272, 192)
	yard := s.Room(272, 0, 640, 0, 768, 128, 640, 256, 272, 256)
	yard.Ceiling, yard.CeilingFlat = 256, "F_SKY1"
	pool := s.Room(400, 64, 528, 192)
	pool.Style = yard.Style
	pool.Floor, pool.FloorFlat = -16, "FWATER1"
	s.Pillar(96, 160, 128, 192)

	exit := s.Line(576, 256, 640, 256)
	exit.Special, exit.Front.Middle = 11, "SW1EXIT"
	s.Thing(1, 64, 128)
	s.Thing(3001, 600, 128).Degrees = 180

	m := s.MustMap()
	fmt.Println("the exit is line", exit.Number(), "with special", m.Lines[exit.Number()].Special)
	fmt.Println("the pool is sector", pool.Number(), "and", m.SectorAt(fixed.Whole(450), fixed.Whole(100)))
	fmt.Println("inside the pillar:", m.Contains(fixed.Whole(100), fixed.Whole(170)))
	// Output:
	// the exit is line 0 with special 11
	// the pool is sector 3 and 3
	// inside the pillar: false
}
