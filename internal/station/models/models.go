// Package models makes the campaign's own sprites, by photographing models built of simple solids. To write them:
//
//	go test ./internal/station/models -update
package models

import (
	"errors"
	"fmt"
	"image"
)

var (
	steel  = paint{vec: vec{165, 165, 165}}
	iron   = paint{vec: vec{75, 75, 75}}
	soot   = paint{vec: vec{45, 45, 45}}
	ochre  = paint{vec: vec{215, 150, 50}}
	copper = paint{vec: vec{175, 100, 50}}
	blood  = paint{vec: vec{170, 25, 25}}
	red    = paint{vec{215, 0, 0}, true}
	amber  = paint{vec{255, 170, 30}, true}
	blue   = paint{vec{30, 30, 240}, true}

	ahead, upright = vec{x: 1}, vec{z: 1}
)

// Sprites is the PNG files, by name.
func Sprites() (map[string][]byte, error) {
	files := map[string][]byte{}
	var failures error
	add := func(name string, c camera, m model, origin image.Point) {
		file, err := encode(c.shoot(m), origin)
		files[name+".png"], failures = file, errors.Join(failures, err)
	}
	// The views from the right mirror those from the left.
	allRound := func(sprite string, frame rune, c camera, m model, origin image.Point) {
		for view := 1; view <= 5; view++ {
			name := fmt.Sprintf("%s%c%d", sprite, frame, view)
			if view%4 != 1 {
				name += fmt.Sprintf("%c%d", frame, 10-view)
			}
			c.round = float64(45 * (view - 1))
			add(name, c, m, origin)
		}
	}
	for _, kind := range []struct {
		sprite string
		hull   paint
		scale  int
	}{{"DRON", ochre, 1}, {"WARD", blood, 2}} {
		c := camera{distance: 400, scale: float64(kind.scale), frame: image.Rect(-30*kind.scale, -28*kind.scale, 30*kind.scale, 28*kind.scale)}
		feet := image.Pt(0, 32*kind.scale)
		allRound(kind.sprite, 'A', c, drone(kind.hull, false), feet)
		allRound(kind.sprite, 'B', c, drone(kind.hull, true), feet)
		c.round, c.above = 30, 10
		add(kind.sprite+"C0", c, wreck(kind.hull), image.Pt(0, 4*kind.scale))
	}
	allRound("PCEL", 'A', camera{above: 8, distance: 400, scale: 0.75, frame: image.Rect(-24, -22, 24, 22)}, powerCell(), image.Pt(0, 17))
	add("ARCPA0", camera{round: 90, above: 10, distance: 400, scale: 0.75, frame: image.Rect(-32, -12, 32, 14)}, arcGun(false), image.Pt(0, 13))
	// A weapon's origin is the screen's top left corner, 168 above the bottom of a weapon at rest.
	held := camera{round: 180, above: 20, distance: 62, scale: 2.1, frame: image.Rect(-64, -50, 64, 44)}
	add("ARCGA0", held, arcGun(false), image.Pt(-160, 44-168))
	add("ARCGB0", held, arcGun(true), image.Pt(-160, 38-168))
	return files, failures
}

func drone(hull paint, firing bool) model {
	m := model{
		{hull, ball(vec{}, 14)},
		{iron, ring(vec{}, upright, 14, 1.6)},
		{iron, ring(vec{x: -3}, ahead, 13.5, 1.2)},
		{soot, ring(vec{x: 12.5}, ahead, 6.5, 2.4)},
		{iron, rod(vec{}, vec{-2, 20, 2}, 2.5)},
		{steel, rod(vec{-2, 21, -3}, vec{-2, 21, 8}, 5)},
		{soot, ring(vec{-2, 21, -4}, upright, 4.6, 1.4)},
		{hull, ring(vec{-2, 21, 6}, upright, 4.6, 1.2)},
		{blue, rod(vec{-2, 21, -8}, vec{-2, 21, -13}, 2.4)},
		{iron, block(vec{4, 7, -14}, vec{7, 3, 3})},
		{steel, rod(vec{8, 7, -14}, vec{21, 7, -14}, 1.7)},
		{steel, rod(vec{-4, 5, 12}, vec{-10, 9, 25}, 0.8)},
		{iron, block(vec{x: -14}, vec{3, 6, 7})},
	}
	if firing {
		return append(m, part{amber, ball(vec{x: 11.5}, 5.5)}, part{amber, ball(vec{23, 7, -14}, 4)})
	}
	return append(m, part{red, ball(vec{x: 11}, 5)})
}

func wreck(hull paint) model {
	scorched := paint{vec: hull.times(0.55)}
	return model{
		{scorched, ring(vec{z: 3}, vec{0.5, 0, 0.866}, 9, 4)},
		{soot, ball(vec{z: 3}, 7)},
		{iron, rod(vec{-6, 17, 1}, vec{5, 22, 1}, 4)},
		{steel, rod(vec{8, 5, 0}, vec{21, 9, 0}, 1.5)},
		{steel, rod(vec{-4, 3, 6}, vec{-12, 8, 17}, 0.8)},
	}
}

func powerCell() model {
	m := model{
		{ochre, block(vec{z: 18}, vec{20, 20, 4})},
		{ochre, block(vec{z: -18}, vec{20, 20, 4})},
		{iron, block(vec{z: 22}, vec{12, 12, 2})},
		{blue, rod(vec{z: -6}, vec{z: 6}, 11)},
	}
	for _, side := range []float64{-1, 1} {
		m = append(m,
			part{iron, block(vec{17 * side, 17, 0}, vec{3, 3, 16})},
			part{steel, ring(vec{z: 7 * side}, upright, 12, 1.6)},
			part{soot, block(vec{z: 18 * side}, vec{20.5, 4, 2})},
			part{soot, block(vec{z: 18 * side}, vec{4, 20.5, 2})})
	}
	return m
}

func arcGun(firing bool) model {
	m := model{
		{iron, block(vec{-22, 0, -3}, vec{16, 8, 6})},
		{ochre, block(vec{-20, 8, -2}, vec{12, 2.5, 4})},
		{steel, block(vec{-22, 0, 3}, vec{13, 4.5, 1.5})},
		{blue, rod(vec{-26, 0, 4}, vec{-14, 0, 4}, 1.6)},
		{soot, block(vec{-26, 0, -12}, vec{3, 3, 6})},
		{blue, rod(vec{x: -6}, vec{x: 22}, 3.4)},
		{steel, rod(vec{-8, 9, 0}, vec{26, 9, 2}, 1.6)},
		{steel, rod(vec{26, 9, 2}, vec{36, 4.5, 4}, 1.4)},
	}
	for x := -2.0; x < 24; x += 8 {
		m = append(m, part{copper, ring(vec{x: x}, ahead, 5.5, 1.5)})
	}
	if firing {
		m = append(m, part{blue, ball(vec{42, 0, 6}, 10)}, part{blue, rod(vec{42, 0, 6}, vec{40, 19, 15}, 1.2)}, part{blue, rod(vec{42, 0, 6}, vec{40, 22, 0}, 1.2)})
	}
	return m
}
