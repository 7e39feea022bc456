package mods_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/sketch"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/internal/fixture"
	"github.com/landmark/landmark/mods/internal/wad"
	"github.com/landmark/landmark/render"
)

// gallery is a map that shows the wall MINE, the grating BARS, the flat MINE and a lamp, with an imp to fight.
func gallery(t *testing.T, change func(*sketch.Sketch)) lumps {
	t.Helper()
	s := sketch.New("MAP01")
	s.Style.Wall, s.Style.FloorFlat = "MINE", "MINE"
	for x := 0; x < 512; x += 128 {
		s.Room(x, 0, x+128, 256)
	}
	s.Line(256, 256, 256, 0).Front.Middle = "BARS"
	s.Thing(1, 32, 128)
	s.Thing(2028, 200, 180)
	s.Thing(3001, 450, 128).Degrees = 180
	if change != nil {
		change(s)
	}
	file, err := wad.Parse("gallery", wadOf(t, s))
	must(t, err)
	return file.Lumps
}

// galleryArt is the gallery's textures, flat and lamp, as a tidy WAD has them.
func galleryArt() lumps {
	return lumps{
		fixture.Lump("WALL", fixture.Block(64, 128, 176)...),
		fixture.Lump("BAR", fixture.Block(8, 128, 112)...),
		fixture.PatchNames("WALL", "BAR", "GONE"),
		fixture.Textures("TEXTURE1", fixture.Texture("NONE", 64, 128, [3]int{}), fixture.Texture("SKY1", 64, 128, [3]int{})),
		textures(fixture.Texture("MINE", 64, 128, [3]int{0, 0, 0})),
		fixture.Lump("F_START"), fixture.Flat("MINE", 200), fixture.Lump("F_END"),
		fixture.Lump("S_START"), fixture.Lump("COLUA0", fixture.Block(16, 16, 160)...), fixture.Lump("S_END"),
		fixture.Lump("DSPISTOL", fixture.DMX(11025, 128, 200, 56, 128)...),
	}
}

func textures(mine []byte) wad.Lump {
	return fixture.Textures("TEXTURE2", mine, fixture.Texture("BARS", 64, 128, [3]int{0, 0, 1}, [3]int{32, 0, 1}))
}

// swap puts lumps in the place of the first of a name.
func swap(all lumps, name string, others ...wad.Lump) lumps {
	at := slices.IndexFunc(all, func(l wad.Lump) bool { return l.Name == name })
	return slices.Concat(all[:at], others, all[at+1:])
}

// alter changes a copy of the data of the first lump of a name.
func alter(all lumps, name string, change func([]byte) []byte) lumps {
	at := slices.IndexFunc(all, func(l wad.Lump) bool { return l.Name == name })
	return swap(all, name, fixture.Lump(name, change(slices.Clone(all[at].Data))...))
}

// visit is a short fight in the gallery.
type visit struct {
	picture  []uint32
	outcome  string
	warnings []string
}

func visitOf(t *testing.T, all lumps) visit {
	t.Helper()
	game := start(t, files{"my.wad": fixture.PWAD(all...)})
	content := game.Levels().Content()
	v := visit{picture: snap(t, game).Pixels}
	play(t, game, "hold fire 50;hold forward+left 30;wait 60")
	content.Art.Sound("DSPISTOL")
	v.outcome, v.warnings = fmt.Sprint(outcomeOf(game.Player()), outcomeOf(game.Things("imp")[0])), content.Warnings()
	return v
}

func outcomeOf(t *components.Thing) string { return fmt.Sprint(*t.Position, t.Health.Points, t.State) }

func TestOddFilesPlayAndLookAsTheCleanOne(t *testing.T) {
	clean := slices.Concat(gallery(t, nil), galleryArt())
	good := visitOf(t, clean)
	wantLine(t, good.warnings)
	content := loadFile(t, "my.wad", fixture.PWAD(clean...))
	wall := image.NewPaletted(image.Rect(0, 0, 64, 128), color.Palette{colourOf(content, 176)})
	renamed := func(name, odd string) lumps {
		all := slices.Clone(clean)
		all[slices.IndexFunc(all, func(l wad.Lump) bool { return l.Name == name })].Name = odd
		return all
	}
	red := func(rows int) []byte { return bytes.Repeat([]byte{176}, rows) }
	for name, odd := range map[string]lumps{
		"an empty REJECT": swap(clean, "REJECT", fixture.Lump("REJECT")),
		"no BLOCKMAP":     swap(clean, "BLOCKMAP"),
		"a long BLOCKMAP": alter(clean, "BLOCKMAP", func(b []byte) []byte { return append(b, make([]byte, 1<<17)...) }),
		"no nodes":        swap(swap(swap(clean, "NODES"), "SEGS"), "SSECTORS"),
		"a foreign lump":  slices.Insert(slices.Clone(clean), 3, fixture.Lump("NOTES", 1)),
		"two-sided walls": alter(clean, "LINEDEFS", func(b []byte) []byte {
			for line := range slices.Chunk(b, 14) {
				line[4] |= byte(bsp.TwoSided)
			}
			return b
		}),
		"a line of no length":     alter(clean, "LINEDEFS", func(b []byte) []byte { return append(b, fixture.Pack(0, 0, 1, 0, 0, 0, -1)...) }),
		"SS_START and S_END":      renamed("S_START", "SS_START"),
		"FF_START twice":          swap(clean, "F_START", fixture.Lump("FF_START"), fixture.Lump("FF_START")),
		"a patch named as a flat": swap(renamed("WALL", "MINE"), "PNAMES", fixture.PatchNames("MINE", "BAR")),
		"lower case":              renamed("COLUA0", "colua0"),
		"an empty name":           append(slices.Clone(clean), fixture.Lump("", 1)),
		"junk after a NUL":        renamed("WALL", "WALL\x00ab"),
		"PNG":                     swap(clean, "WALL", fixture.Lump("WALL", fixture.PNG(wall)...)),
		"a tall patch": swap(swap(clean, "WALL", fixture.Lump("WALL", fixture.Patch(64, 400, fixture.Post(0, red(254)...), fixture.Post(254, red(10)...), fixture.Post(10, red(136)...))...)),
			"TEXTURE2", textures(fixture.Texture("MINE", 64, 400, [3]int{}))),
		"a texture 72 high": swap(clean, "TEXTURE2", textures(fixture.Texture("MINE", 64, 72, [3]int{0, 0, 0}))),
		"patches that overlap on a grating": swap(clean, "TEXTURE2", fixture.Textures("TEXTURE2", fixture.Texture("MINE", 64, 128, [3]int{0, 0, 0}),
			fixture.Texture("BARS", 64, 128, [3]int{0, -64, 1}, [3]int{0, 32, 1}, [3]int{32, 0, 1}))),
		"an empty sound": swap(clean, "DSPISTOL", fixture.Lump("DSPISTOL")),
		"WAV":            swap(clean, "DSPISTOL", fixture.Lump("DSPISTOL", fixture.WAV(1, 1, 8000, 8, []byte{128, 200})...)),
		"an odd rate":    swap(clean, "DSPISTOL", fixture.Lump("DSPISTOL", fixture.DMX(17990, 128, 200)...)),
	} {
		t.Run(name, func(t *testing.T) {
			v := visitOf(t, odd)
			want(t, "the same picture", slices.Equal(v.picture, good.picture), true)
			want(t, "the outcome", v.outcome, good.outcome)
			wantLine(t, v.warnings)
		})
	}
	for warning, odd := range map[string]lumps{
		"unknown things":    slices.Concat(gallery(t, func(s *sketch.Sketch) { s.Thing(12345, 99, 99) }), galleryArt()),
		"missing textures":  swap(clean, "TEXTURE2", textures(fixture.Texture("YOURS", 64, 128, [3]int{0, 0, 0}))),
		"missing flats":     swap(clean, "MINE"),
		`"GONE" is missing`: swap(clean, "TEXTURE2", textures(fixture.Texture("MINE", 64, 128, [3]int{0, 0, 0}, [3]int{0, 0, 2}))),
	} {
		v := visitOf(t, odd)
		want(t, warning, v.outcome, good.outcome)
		wantLine(t, v.warnings, warning)
	}
}

func colourOf(c *mods.Content, value int) color.Color {
	palette, _ := c.Lump("PLAYPAL")
	return color.RGBA{palette[3*value], palette[3*value+1], palette[3*value+2], 255}
}

func TestUDMFThingsKeepToTheirModes(t *testing.T) {
	text := `namespace = "doom"; vertex{x=0;y=0;} vertex{x=0;y=900;} vertex{x=900;y=0;} sidedef{sector=0;}
		linedef{v1=0;v2=1;sidefront=0;} linedef{v1=1;v2=2;sidefront=0;} linedef{v1=2;v2=0;sidefront=0;}
		sector{heightceiling=128;texturefloor="FLAT1";textureceiling="FLAT1";}
		thing{x=50;y=50;type=1;} thing{x=50;y=150;type=2;} thing{x=50;y=250;type=11;} thing{x=50;y=350;type=11;}`
	modes := [][]string{{"single", "-skill", "3"}, {"coop", "-players", "2"}, {"dm", "-players", "2", "-deathmatch"}}
	for i, mode := range modes {
		text += fmt.Sprintf("thing{x=%d;y=50;type=2035;skill3=true;%s=true;}", 200+100*i, mode[0])
	}
	maps := fixture.PWAD(fixture.Lump("MAP01"), fixture.Lump("TEXTMAP", []byte(text)...), fixture.Lump("ENDMAP"))
	for i, mode := range modes {
		barrels := start(t, files{"my.wad": maps}, mode[1:]...).Things("barrel")
		want(t, mode[0]+" has its own barrel alone", len(barrels) == 1 && barrels[0].X.Int() == 200+100*i, true)
	}
}

// Another tree cuts walls elsewhere, which moves the odd edge or texel by a pixel.
func TestFreedoomDrawsTheSameWithoutItsNodes(t *testing.T) {
	for _, iwad := range []string{"freedoom1.wad", "freedoom2.wad", "freedm.wad"} {
		own := start(t, files{"empty.deh": []byte("#")}, "-iwad", iwad)
		content := own.Levels().Content()
		data, err := os.ReadFile(content.Sources()[0].Path)
		must(t, err)
		file, err := wad.Parse(iwad, data)
		must(t, err)
		var bare lumps
		for _, lump := range file.Lumps {
			if content.HasMap(lump.Name) || slices.Contains([]string{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"}, lump.Name) {
				bare = append(bare, lump)
			}
		}
		built := start(t, files{"bare.wad": fixture.PWAD(append(bare, fixture.Lump("FREEDOOM", 1))...)}, "-iwad", iwad)
		for _, name := range content.MapNames() {
			play(t, own, "map "+name)
			play(t, built, "map "+name)
			things := own.Level().Map.Things
			for view := range 4 {
				at := things[view*len(things)/4]
				place := fmt.Sprint("place ", at.X.Int(), at.Y.Int(), 100*view)
				play(t, own, place)
				play(t, built, place)
				if share := alike(snap(t, own), snap(t, built)); share < 0.995 {
					t.Errorf("%s %s, %s: only %.1f%% of the picture is the same", iwad, name, place, 100*share)
				}
			}
		}
		wantLine(t, built.Levels().Content().Warnings())
	}
}

// alike is the share of a's pixels that b has at most a pixel away.
func alike(a, b render.Frame) float64 {
	same := 0
	for y := range a.Height {
		for x, pixel := range a.Row(y) {
			near := func(y int) bool { return slices.Contains(b.Row(y)[max(x-1, 0):min(x+2, b.Width)], pixel) }
			if b.Row(y)[x] == pixel || near(y) || near(max(y-1, 0)) || near(min(y+1, b.Height-1)) {
				same++
			}
		}
	}
	return float64(same) / float64(a.Width*a.Height)
}

func TestWidescreenPicturesAreCentredAndShowTheirSides(t *testing.T) {
	const side, middle = 176, 112
	wide := func(name string, height int) wad.Lump {
		picture := image.NewPaletted(image.Rect(0, 0, 426, height), color.Palette{color.RGBA{255, 0, 0, 255}, color.RGBA{119, 255, 111, 255}})
		draw.Draw(picture, image.Rect(53, 0, 373, height), image.NewUniform(picture.Palette[1]), image.Point{}, draw.Src)
		return fixture.Lump(name, fixture.PNG(picture)...)
	}
	contents := files{
		"my.wad": wadOf(t, exits("")), "wide.wad": fixture.PWAD(wide("STBAR", 32), wide("TITLEPIC", 200)),
		"UMAPINFO": []byte(`map MAP01 { endpic = "TITLEPIC" nointermission = true }`),
	}
	for size, edge := range map[string]int{"320x200": middle, "852x480": side} {
		game, path := start(t, contents, "-geom", size), filepath.Join(t.TempDir(), "shot.png")
		for what, script := range map[string]string{"the bar": "option hud bar;wait 1", "the page": "hold back 30;wait 70"} {
			play(t, game, "map MAP01;"+script+`;screenshot "`+path+`"`)
			data, err := os.ReadFile(path)
			must(t, err)
			shot, err := png.Decode(bytes.NewReader(data))
			must(t, err)
			for _, x := range []int{0, shot.Bounds().Dx() - 1} {
				want(t, size+", "+what, color.RGBAModel.Convert(shot.At(x, shot.Bounds().Dy()-1)), colourOf(game.Levels().Content(), edge))
			}
		}
	}
}
