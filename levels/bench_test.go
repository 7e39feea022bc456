package levels_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/systems"
)

// largest names Freedoom 2's maps, the one with most sides first.
func largest(p *play) []string {
	names := p.Content().MapNames()
	sides := func(name string) int { return len(must(p.Content().Map(name)).Sides) }
	slices.SortStableFunc(names, func(x, y string) int { return sides(y) - sides(x) })
	return names
}

// clearing is a place with a square of free floor around it, where ten rows of ten barrels stand.
func clearing(p *play) (x, y int) {
	const half = 130
	body := components.Body{Radius: fixed.Whole(half), Height: fixed.Whole(64), Flags: p.body(0).Flags}
	grid := p.Level().Map.Blockmap
	for y := grid.Origin.Y.Int(); y < grid.Origin.Y.Int()+128*grid.Rows; y += 32 {
		for x := grid.Origin.X.Int(); x < grid.Origin.X.Int()+128*grid.Columns; x += 32 {
			at := fixed.Point{X: fixed.Whole(x), Y: fixed.Whole(y)}
			at.Z = p.Level().World.Sectors[p.Level().Map.SectorAt(at.X, at.Y)].Floor
			if fits, _ := p.Level().Fits(body, at); fits && level(p, at, half) {
				return x, y
			}
		}
	}
	p.t.Fatalf("%s has no clearing", p.on())
	return 0, 0
}

func level(p *play, around fixed.Point, half int) bool {
	for y := -half; y <= half; y += 10 {
		for x := -half; x <= half; x += 10 {
			if p.Level().World.Sectors[p.Level().Map.SectorAt(around.X+fixed.Whole(x), around.Y+fixed.Whole(y))].Floor != around.Z {
				return false
			}
		}
	}
	return true
}

// linkedGiants is a game on one of the two largest maps, which are joined at clearings, with so many others remembered.
func linkedGiants(b *testing.B, remembered int) (p *play, far string) {
	survey := freedoom(b, "freedoom2.wad", a)
	names := largest(survey)
	var toml strings.Builder
	var x, y int
	for i, name := range names[:2] {
		x, y = clearing(survey.again(levels.Setup{Map: name, Options: survey.Playthrough().Options}))
		fmt.Fprintf(&toml, "[map.%s.landmark.hall]\nat = [%d, %d]\nangle = %d\n%s", name, x, y, 90*i, link(name, "on", names[1-i], "seamless", ""))
	}
	// Freedoom 2 has only 30 other maps, so small ones make up the count.
	var others []*hall
	visits := names[2:min(2+remembered, len(names))]
	for _, name := range visits {
		spot := must(survey.Content().Map(name)).Things[0]
		fmt.Fprintf(&toml, "[map.%s.landmark.hall]\nat = [%d, %d]\n", name, spot.X.Int(), spot.Y.Int())
	}
	for len(visits) < remembered {
		others = append(others, plainHall(fmt.Sprint("MAP", 10+len(visits)+3), 0, 0, 0, 0))
		visits = append(visits, others[len(others)-1].Name)
	}
	book := systems.NewRulebook()
	p = startWith(b, book, contentOf(b, book, toml.String(), others...), levels.Setup{Map: names[1], Options: survey.Playthrough().Options})
	for _, name := range visits {
		p.cross(name)
	}
	if remembered > 0 {
		p.cross(names[1])
	}
	here := &hall{x: x, y: y}
	p.place(p.body(0), here, 105, 105)
	for i := range 100 {
		p.spawn("barrel", here, i%10*21-115, i/10*21-115)
	}
	return p, names[0]
}

func travellers(p *play) int {
	defer p.ClearEvents()
	return len(slices.DeleteFunc(slices.Clone(p.Notes()), func(note string) bool { return !strings.HasPrefix(note, "Transferring") }))
}

// Each crossing takes a checkpoint too.
func BenchmarkCrossing(b *testing.B) {
	for _, remembered := range []int{0, 50} {
		b.Run(fmt.Sprint(remembered, "_remembered"), func(b *testing.B) {
			p, far := linkedGiants(b, remembered)
			for b.Loop() {
				near := p.on()
				p.ClearEvents()
				p.cross(far)
				far = near
			}
			b.ReportMetric(float64(travellers(p)), "travellers")
		})
	}
}

// A first visit also spawns the far map's things.
func BenchmarkFirstCrossing(b *testing.B) {
	p, far := linkedGiants(b, 0)
	payload := must(p.Save())
	for b.Loop() {
		b.StopTimer()
		must(p.Load(payload))
		for len(p.Neighbours()) == 0 {
			runtime.Gosched()
		}
		runtime.GC() // The load's garbage is not the crossing's.
		b.StartTimer()
		p.cross(far)
	}
	b.ReportMetric(float64(travellers(p)), "travellers")
}

func BenchmarkLargestMap(b *testing.B) {
	survey := freedoom(b, "freedoom2.wad", a)
	p := survey.again(levels.Setup{Map: largest(survey)[0], Options: survey.Playthrough().Options})
	p.hold(fire, 100)
	var snapshot levels.Snapshot
	p.Snapshot(&snapshot)
	payload := must(p.Save())
	for _, job := range []struct {
		name string
		run  func()
	}{
		{"snapshot", func() { p.Snapshot(&snapshot) }},
		{"restore", func() { p.check(p.Restore(&snapshot)) }},
		{"checksum", func() { p.Checksum() }},
		{"save", func() { must(p.Save()) }},
		{"load", func() { must(p.Load(payload)) }},
	} {
		b.Run(job.name, func(b *testing.B) {
			for b.Loop() {
				job.run()
			}
		})
	}
}
