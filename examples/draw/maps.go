package main

import (
	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/sketch"
)

// Editor numbers, and the special of a switch that ends the map.
const (
	start, zombieman, imp, demon       = 1, 3004, 3001, 3002
	superShotgun, shellBox, chaingun   = 82, 2049, 2002
	bulletBox, medikit, armor, redLamp = 2048, 2012, 2018, 46
	nailgun, nailBox                   = 15100, 15101
	exitSwitch                         = 11
)

// exit makes a line a switch that ends the map.
func exit(line *sketch.Line) { line.Special, line.Front.Middle = exitSwitch, "SW1COMP" }

func hall() *sketch.Sketch {
	s := sketch.New("MAP01")
	s.Style.Ceiling, s.Style.Wall, s.Style.FloorFlat, s.Style.Light = 192, "MARBLE1", "FLOOR7_2", 176
	s.Room(256, 0, 1280, 1024)
	s.Style.Ceiling = 128
	s.Room(0, 384, 256, 640)
	s.Door(1280, 448, 1296, 576).Tag = 1
	s.Room(1296, 448, 1424, 576)
	exit(s.Line(1424, 544, 1424, 480))
	for _, at := range [][2]int{{512, 224}, {512, 736}, {960, 224}, {960, 736}} {
		s.Pillar(at[0], at[1], at[0]+64, at[1]+64)
		s.Thing(shellBox, at[0]-32, at[1]+32)
		s.Thing(medikit, at[0]+96, at[1]+32)
	}
	s.Thing(start, 48, 512)
	for i, gift := range []int{armor, chaingun, bulletBox, superShotgun, shellBox} {
		s.Thing(gift, 104+32*i, 512)
	}
	s.Thing(redLamp, 1240, 416)
	s.Thing(redLamp, 1240, 608)
	return s
}

func firingRange() *sketch.Sketch {
	s := sketch.New("MAP01")
	s.Room(0, 0, 1280, 512)
	exit(s.Line(1280, 288, 1280, 224))
	s.Thing(start, 64, 256)
	s.Thing(nailgun, 160, 256)
	s.Thing(nailBox, 260, 192)
	s.Thing(nailBox, 260, 320)
	for i, target := range []int{zombieman, imp, demon, imp, zombieman} {
		monster := s.Thing(target, 1000, 96+80*i)
		monster.Flags |= bsp.Ambush
	}
	return s
}

func store() *sketch.Sketch {
	s := sketch.New("MAP01")
	s.Room(0, 0, 512, 512)
	s.Room(512, 192, 544, 320)
	s.Room(544, 96, 896, 416).Light = 208
	plate := s.Room(192, 192, 320, 320)
	plate.Tag, plate.FloorFlat = 2, "PLATE"
	s.Door(192, 512, 320, 528).Tag = 3
	s.Room(192, 528, 320, 656)
	exit(s.Line(224, 656, 288, 656))
	glass := s.Line(512, 320, 512, 192)
	glass.Tag, glass.Flags, glass.Front.Middle, glass.Back.Middle = 1, bsp.Blocking, "GLASS", "GLASS"
	reset := s.Line(288, 0, 224, 0)
	reset.Tag, reset.Front.Middle = 4, "SW1COMP"
	s.Thing(start, 64, 256)
	return s
}
