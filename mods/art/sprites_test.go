package art_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/mods/internal/fixture"
)

// sprites gives each name a picture of one pixel, counting up from first.
func sprites(first byte, names ...string) lumps {
	all := lumps{lump("SS_START")}
	for i, name := range names {
		all = append(all, lump(name, fixture.Block(1, 1, first+byte(i))...))
	}
	return append(all, lump("S_END"))
}

// sides lists the pixel of each rotation, with a mark if it is mirrored.
func sides(sprite *art.Sprite, frame int) string {
	var seen []string
	for rotation := range art.Rotations {
		p, mirrored := sprite.Frame(frame, rotation)
		seen = append(seen, fmt.Sprint(p.Pixels[0])+map[bool]string{true: "'"}[mirrored])
	}
	return strings.Join(seen, " ")
}

func TestMergingSprites(t *testing.T) {
	imp := sprites(1, "TROOA1", "TROOA2A8", "TROOA3A7", "TROOA4A6", "TROOA5", "TROOB0")
	for name, c := range map[string]struct {
		pwad  lumps
		frame int
		want  string
	}{
		"mirrors":                     {nil, 0, "1 2 3 4 5 4' 3' 2'"},
		"one rotation replaced":       {sprites(9, "trooa8"), 0, "1 2 3 4 5 4' 3' 9"},
		"all replaced by one":         {sprites(9, "TROOA0"), 0, "9 9 9 9 9 9 9 9"},
		"other frames stay":           {sprites(9, "TROOA0"), 1, "6 6 6 6 6 6 6 6"},
		"a rotation over a plain one": {sprites(9, "TROOB3"), 1, "6 6 9 6 6 6 6 6"},
		"rotations left out":          {sprites(8, "TROOC1", "TROOC5"), 2, "8 8 9 9 9 9 8 8"},
		"no markers":                  {sprites(9, "TROOA5")[1:2], 0, "1 2 3 4 9 4' 3' 2'"},
	} {
		equal(t, name, sides(library(t, imp, c.pwad).Sprite("troo"), c.frame), c.want)
	}
}

func TestMissingSpritesAndFrames(t *testing.T) {
	l := library(t, sprites(1, "TROOC0", "TROOD1", "TROOD2", "JUNK", "JUNK!9"))
	imp := l.Sprite("TROO")
	equal(t, "frames", fmt.Sprint(imp.Has(0), imp.Has(2), imp.Has(9), imp.Rotates(2), imp.Rotates(3)), "false true false false true")
	p, _ := l.Sprite("JUNK").Frame(0, 0)
	equal(t, "picture", p, nil)
}

func TestPNGSpriteWithoutOffsetsStandsOnItsFeet(t *testing.T) {
	l := library(t, lumps{lump("S_START"), lump("BALLA0", fixture.PNG(image.NewGray(image.Rect(0, 0, 10, 30)))...)})
	p, _ := l.Sprite("BALL").Frame(0, 0)
	equal(t, "origin", [2]int{p.Left, p.Top}, [2]int{5, 30})
}
