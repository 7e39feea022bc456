package screens

import (
	"fmt"
	"strconv"

	"github.com/landmark/landmark/internal/pen"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
)

// region is the picture of one of the first game's three episodes, with a spot on it for each map.
type region struct {
	episode int
	spots   [9][2]int
	// lights are where its animations play. The second episode has a tower that rises instead.
	lights [][2]int
}

const towerEpisode = 1

var regions = [...]region{
	{
		0, [9][2]int{{185, 164}, {148, 143}, {69, 122}, {209, 102}, {116, 89}, {166, 55}, {71, 56}, {135, 29}, {71, 24}},
		[][2]int{{224, 104}, {184, 160}, {112, 136}, {72, 112}, {88, 96}, {64, 48}, {192, 40}, {136, 16}, {80, 16}, {64, 24}},
	},
	{1, [9][2]int{{254, 25}, {97, 50}, {188, 64}, {128, 78}, {214, 92}, {133, 130}, {208, 136}, {148, 140}, {235, 158}}, nil},
	{
		2, [9][2]int{{156, 168}, {48, 154}, {174, 95}, {265, 75}, {130, 48}, {279, 23}, {198, 48}, {140, 25}, {281, 136}},
		[][2]int{{104, 168}, {40, 136}, {160, 96}, {104, 80}, {120, 32}, {40, 0}},
	},
}

// placeOf is a map's region and its spot there, or nil if it has none.
func (w *Intermission) placeOf(id defs.MapID) (r *region, spot int) {
	name := w.Tables.Maps[id].Name
	if !w.Tables.Edition.HasEpisodes() || len(name) != 4 || name[0] != 'E' || name[2] != 'M' {
		return nil, 0
	}
	episode, spot := int(name[1]-'1'), int(name[3]-'1')
	if episode >= len(regions) || spot >= len(regions[0].spots) {
		return nil, 0
	}
	return &regions[episode], spot
}

func (r *region) draw(p pen.Pen, w *Intermission) {
	const frames, ticsPerFrame, secretSpot = 3, 11, 8
	p.Page(p.Art.Picture("WIMAP" + strconv.Itoa(r.episode)))
	for i, at := range r.lights {
		p.Lump(fmt.Sprintf("WIA%d%02d%02d", r.episode, i, (int(w.Tic)/ticsPerFrame+i)%frames), at[0], at[1])
	}
	_, done := w.placeOf(w.Result.Map)
	ahead, next := w.placeOf(w.Next)
	if r.episode == towerEpisode && next > 0 {
		p.Lump(fmt.Sprintf("WIA1%02d00", min(next, 7)-1), 128, 136)
	}
	if w.Step <= levels.Counted || ahead != r {
		return
	}
	if done == secretSpot {
		done = next - 1
	}
	for spot, at := range r.spots {
		if spot <= done || spot == secretSpot && w.VisitedSecret {
			p.Lump("WISPLAT", at[0], at[1])
		}
	}
	if w.Step == levels.Leaving || w.Countdown%32 < 20 {
		drawPointer(p, r.spots[next])
	}
}

// drawPointer uses whichever of the two arrows stays on the screen.
func drawPointer(p pen.Pen, at [2]int) {
	for _, name := range [...]string{"WIURH0", "WIURH1"} {
		if arrow := p.Art.Picture(name); arrow != nil && at[0] >= arrow.Left && at[0]-arrow.Left+arrow.Width < pen.Width {
			p.Put(arrow, at[0], at[1])
			return
		}
	}
}
