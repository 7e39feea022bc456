package atlas

import (
	"math"
	"slices"

	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
)

// A sheet is a map, laid on the page.
type sheet struct {
	chart
	laid motion
}

// A box bounds some points.
type box struct{ low, high point }

func emptyBox() box {
	return box{complex(math.Inf(1), math.Inf(1)), complex(math.Inf(-1), math.Inf(-1))}
}

func (b box) with(p point) box {
	return box{complex(min(real(b.low), real(p)), min(imag(b.low), imag(p))), complex(max(real(b.high), real(p)), max(imag(b.high), imag(p)))}
}

func (b box) size() point { return b.high - b.low }

func (b box) centre() point { return (b.low + b.high) / 2 }

func bounds(sheets ...*sheet) box {
	b := emptyBox()
	for _, s := range sheets {
		for i := range s.plan.Lines {
			from, to := ends(&s.plan.Lines[i])
			b = b.with(s.laid.of(from)).with(s.laid.of(to))
		}
	}
	return b
}

// campaign is the maps that links or landmarks join, or with none of those, all.
func campaign(content *mods.Content) ([]*sheet, error) {
	maps := content.Tables.Maps
	joined := make([]bool, len(maps))
	for id := range maps {
		joined[id] = joined[id] || len(maps[id].Links)+len(maps[id].Landmarks) > 0
		for _, link := range maps[id].Links {
			joined[link.To] = true
		}
	}
	var sheets []*sheet
	for id, all := 1, !slices.Contains(joined, true); id < len(maps); id++ {
		if joined[id] || all && content.HasMap(maps[id].Name) {
			c, err := chartOf(content, defs.MapID(id))
			if err != nil {
				return nil, err
			}
			sheets = append(sheets, &sheet{c, motion{turn: 1}})
		}
	}
	return sheets, nil
}

// join gathers the maps into groups that seamless links hold together, each map laid so that its landmark is on its twin.
func join(sheets []*sheet) (groups [][]*sheet) {
	laid := map[*sheet]bool{}
	for _, first := range sheets {
		if laid[first] {
			continue
		}
		laid[first] = true
		group := []*sheet{first}
		for i := 0; i < len(group); i++ {
			for _, next := range sheets {
				if own, twin := seamBetween(next.chart, group[i].chart); own != nil && !laid[next] {
					next.laid, laid[next] = group[i].laid.after(between(own, twin)), true
					group = append(group, next)
				}
			}
		}
		groups = append(groups, group)
	}
	return groups
}

// seamBetween is the two maps' landmarks of a seamless link that goes either way, or nil.
func seamBetween(a, b chart) (onA, onB *defs.Landmark) {
	for _, pair := range [2][2]chart{{a, b}, {b, a}} {
		for _, link := range pair[0].Links {
			if link.Kind == defs.Seamless && link.To == pair[1].id && a.landmark(link.Landmark) != nil && b.landmark(link.Landmark) != nil {
				return a.landmark(link.Landmark), b.landmark(link.Landmark)
			}
		}
	}
	return nil, nil
}

// arrange sets the groups in rows, on a page that is a little wider than it is tall.
func arrange(groups [][]*sheet) {
	var area float64
	for _, group := range groups {
		size := bounds(group...).size()
		area += real(size) * imag(size)
	}
	gap, width := math.Sqrt(area/float64(len(groups)))/4, 1.8*math.Sqrt(area)
	var x, top, tallest float64
	for _, group := range groups {
		b := bounds(group...)
		if x > 0 && x+real(b.size()) > width {
			x, top, tallest = 0, top-tallest-gap, 0
		}
		for _, s := range group {
			s.laid.shift += complex(x-real(b.low), top-imag(b.high))
		}
		x, tallest = x+real(b.size())+gap, max(tallest, imag(b.size()))
	}
}
