package main

import (
	"image"
	"image/color"
	"math"
)

type tint struct{ r, g, b float64 }

var steel, iron, brass, wood, flame, ice = tint{170, 170, 175}, tint{85, 85, 90}, tint{200, 150, 50}, tint{150, 105, 55}, tint{255, 220, 90}, tint{200, 220, 255}

func (t tint) lit(light float64) color.NRGBA {
	return color.NRGBA{uint8(min(t.r*light, 255)), uint8(min(t.g*light, 255)), uint8(min(t.b*light, 255)), 255}
}

type canvas struct{ *image.NRGBA }

func blank(width, height int) canvas { return canvas{image.NewNRGBA(image.Rect(0, 0, width, height))} }

// paint gives each pixel a light from its place, and leaves those with none as they are.
func (c canvas) paint(t tint, light func(x, y int) float64) canvas {
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			if l := light(x, y); l > 0 {
				c.SetNRGBA(x, y, t.lit(l))
			}
		}
	}
	return c
}

// box is a rectangle with bevelled edges.
func (c canvas) box(t tint, left, top, right, bottom int) canvas {
	return c.paint(t, func(x, y int) float64 {
		switch {
		case !image.Pt(x, y).In(image.Rect(left, top, right, bottom)):
			return 0
		case x == left || y == top:
			return 1.3
		case x == right-1 || y == bottom-1:
			return 0.55
		}
		return 0.9 + float64((x*7+y*y*3)%5)/30
	})
}

// tube is a cylinder that points away from the eye. Each end has a middle and a half width.
func (c canvas) tube(t tint, top, bottom int, farX, farHalf, nearX, nearHalf float64) canvas {
	return c.paint(t, func(x, y int) float64 {
		along := float64(y-top) / float64(bottom-top)
		across := (float64(x) - farX - along*(nearX-farX)) / (farHalf + along*(nearHalf-farHalf))
		if y < top || y >= bottom || math.Abs(across) > 1 {
			return 0
		}
		return 0.35 + 0.85*math.Cos((across+0.25)*1.2)
	})
}

// gun is the nail gun in hand, so far down the picture.
func gun(c canvas, down int) canvas {
	c.tube(iron, down+34, down+80, 40, 19, 40, 38)
	for _, side := range []float64{-1, 1} {
		c.tube(steel, down+20, down+58, 40+7*side, 4, 40+13*side, 9)
		c.tube(brass, down+34, down+38, 40+9*side, 7, 40+10*side, 8)
	}
	return c.tube(iron, down+56, down+80, 40, 25, 40, 35).tube(brass, down+50, down+80, 40, 3, 40, 6)
}

func glint(x, y int) bool { return (x+y)%64 < 2 && x%32 > 8 || (x+y+6)%64 == 0 && y%32 > 12 }

func pane(shows func(x, y int) bool) canvas {
	c := blank(128, 128).paint(ice, func(x, y int) float64 {
		if shows(x, y) {
			return 1
		}
		return 0
	})
	return c.box(iron, 0, 0, 128, 4).box(iron, 0, 0, 4, 128).box(iron, 124, 0, 128, 128)
}

func pictures() map[string]image.Image {
	burst := blank(80, 80).paint(flame, func(x, y int) float64 {
		dx, dy := float64(x-40), float64(y-19)
		if edge := 13 + 5*math.Cos(7*math.Atan2(dy, dx)); math.Hypot(dx, dy) < edge {
			return 1.6 - math.Hypot(dx, dy)/edge*0.8
		}
		return 0
	})
	crate, nails := blank(52, 48), blank(24, 16).box(iron, 0, 5, 24, 16).box(brass, 3, 9, 21, 12)
	for i := range 4 {
		crate.box(wood, 13*i, 0, 13*i+13, 48)
		nails.box(steel, 4+5*i, 0, 6+5*i, 6)
	}
	plate := blank(64, 64).paint(brass, func(x, y int) float64 { return 0.3 + 0.8*float64((x+y)/16%2) })
	return map[string]image.Image{
		"weapon/sprites/NGUNA0.png": gun(blank(80, 80), 0),
		"weapon/sprites/NGUNB0.png": gun(burst, 4),
		"weapon/sprites/NGUNC0.png": gun(blank(80, 80), 26),
		"weapon/sprites/NAILA0.png": blank(4, 4).box(steel, 0, 0, 4, 4),
		"weapon/sprites/NBOXA0.png": nails,
		"weapon/sprites/NPIKA0.png": blank(44, 18).box(steel, 20, 2, 44, 5).box(steel, 20, 6, 44, 9).box(iron, 0, 0, 26, 11).box(wood, 4, 10, 10, 18).box(brass, 15, 10, 22, 16),
		"crates/sprites/CRATA0.png": crate.box(wood, 0, 0, 52, 7).box(wood, 0, 41, 52, 48).box(iron, 0, 21, 52, 26),
		"crates/sprites/SHRDA0.png": blank(5, 5).tube(ice, 0, 5, 1, 0.5, 2, 2.5),
		"crates/flats/PLATE.png":    plate,
		"crates/textures/GLASS.png": pane(func(x, y int) bool { return glint(x, y) || x%4 == 0 && y%4 == 0 }),
		"crates/textures/SHATTERED.png": pane(func(x, y int) bool {
			return min(x, 127-x, y) < 4+(x*3+y*5)%23/2 && (x+y)%2 == 0
		}),
	}
}
