package bsp_test

import (
	"fmt"
	"log"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/sketch"
)

func ExampleRead() {
	// These would usually come from a WAD.
	s := sketch.New("MAP01")
	s.Room(0, 0, 256, 256)
	s.Room(256, 0, 512, 128).Floor = 24
	lumps, err := s.Lumps()
	if err != nil {
		log.Fatal(err)
	}

	m, warnings, err := bsp.Read("MAP01", lumps)
	if err != nil {
		log.Fatal(err)
	}
	x, y := fixed.Whole(300), fixed.Whole(64)
	fmt.Println(len(warnings), "warnings; the floor is at", m.Sectors[m.SectorAt(x, y)].Floor.Int())
	fmt.Println(m.Contains(x, y), m.Contains(x, fixed.Whole(200)))
	// Output:
	// 0 warnings; the floor is at 24
	// true false
}
