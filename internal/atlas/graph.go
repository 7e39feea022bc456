package atlas

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/mods/defs"
)

// The longer side of the drawing, and the room around it, in pixels.
const pageSize, margin = 1100.0, 70.0

// mostTitles is how many maps have room for their titles beside their names.
const mostTitles = 12

const graphStyle = `<style>
path, circle { fill: none; stroke-linecap: round }
text { font: 13px sans-serif; text-anchor: middle; paint-order: stroke; stroke: white; stroke-width: 4; stroke-linejoin: round }
.walls { stroke-width: 2; opacity: .8 } .edges { stroke-width: .7; opacity: .5 } .title { font-size: 17px; font-weight: bold }
.trigger { stroke-width: 4; stroke: #d0021b } .landmark { stroke: black; stroke-width: 1.5 } circle.landmark { fill: gold }
.way { stroke: #555; stroke-width: 1.5; marker-end: url(#head) } .hub { stroke-dasharray: 8 4 } .classic { stroke-dasharray: 1 5 }
</style>
<marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto"><polygon points="0,0 8,4 0,8" fill="#555"/></marker>
<rect width="100%" height="100%" fill="white"/>
`

// Graph draws a campaign as SVG. Maps that seamless links join are laid together at
// their landmarks, so a hall that the two have drawn differently shows double.
// Other links and exits are arrows.
func Graph(w io.Writer, content *mods.Content) error {
	sheets, err := campaign(content)
	if err != nil {
		return err
	}
	if len(sheets) == 0 {
		return errors.New("there are no maps to draw")
	}
	arrange(join(sheets))
	d := drawing{tables: content.Tables, sheets: sheets, extent: bounds(sheets...)}
	size := d.extent.size()
	d.zoom = pageSize / max(real(size), imag(size), 1)
	fmt.Fprintf(&d.svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0[1]f" height="%.0[2]f" viewBox="0 0 %.0[1]f %.0[2]f">`+"\n%[3]s",
		real(size)*d.zoom+2*margin, imag(size)*d.zoom+2*margin, graphStyle)
	for _, layer := range []func(*sheet){d.outline, d.ways, d.landmarks, d.title} {
		for _, s := range sheets {
			layer(s)
		}
	}
	d.svg.WriteString("</svg>\n")
	_, err = d.svg.WriteTo(w)
	return err
}

type drawing struct {
	tables *defs.Tables
	sheets []*sheet
	extent box
	zoom   float64
	svg    bytes.Buffer
	labels []label
}

type label struct {
	at   point
	text string
}

// pixel is where a place of the page is drawn. SVG's y runs down.
func (d *drawing) pixel(p point) point {
	return scale(complex(real(p)-real(d.extent.low), imag(d.extent.high)-imag(p)), d.zoom) + complex(margin, margin)
}

func (d *drawing) at(s *sheet, p point) point { return d.pixel(s.laid.of(p)) }

func pair(p point) string { return fmt.Sprintf("%.1f %.1f", real(p), imag(p)) }

func (d *drawing) colour(s *sheet) string {
	colours := [...]string{"#1f6fb2", "#2a8a3e", "#c96a00", "#8446b5", "#008b8b", "#b5367a", "#7a6a00"}
	return colours[slices.Index(d.sheets, s)%len(colours)]
}

func (d *drawing) outline(s *sheet) {
	var walls, edges bytes.Buffer
	for i := range s.plan.Lines {
		line, path := &s.plan.Lines[i], &edges
		if line.Back == bsp.None {
			path = &walls
		}
		from, to := ends(line)
		fmt.Fprintf(path, "M%sL%s", pair(d.at(s, from)), pair(d.at(s, to)))
	}
	fmt.Fprintf(&d.svg, "<g stroke=%q><title>%s</title>\n<path class=\"edges\" d=\"%s\"/>\n<path class=\"walls\" d=\"%s\"/>\n</g>\n",
		d.colour(s), html.EscapeString(s.Name), &edges, &walls)
}

func (d *drawing) sheetOf(id defs.MapID) *sheet {
	if i := slices.IndexFunc(d.sheets, func(s *sheet) bool { return s.id == id }); i >= 0 {
		return d.sheets[i]
	}
	return nil
}

// anchor is a map's landmark, or without it the map's middle.
func (d *drawing) anchor(s *sheet, landmark string) point {
	if l := s.landmark(landmark); l != nil {
		return d.at(s, placeOf(l))
	}
	return d.pixel(bounds(s).centre())
}

func (d *drawing) ways(s *sheet) {
	for i := range s.Links {
		link := &s.Links[i]
		name := fmt.Sprintf("%s: %s link to %s", d.tables.Names[link.Name], link.Kind.Choices()[link.Kind], d.tables.Maps[link.To].Name)
		for _, number := range s.linesOf(link) {
			from, to := ends(&s.plan.Lines[number])
			d.path("trigger", fmt.Sprintf("M%sL%s", pair(d.at(s, from)), pair(d.at(s, to))), name)
		}
		d.arrow(s, link.To, link.Landmark, link.Kind, name)
	}
	// Every map has a next one in its table. One with links is taken to use those instead.
	if s.Ending == defs.NoEnding && len(s.Links) == 0 {
		d.arrow(s, s.Next, "", defs.Classic, "exit")
		if s.SecretNext != s.Next {
			d.arrow(s, s.SecretNext, "", defs.Classic, "secret exit")
		}
	}
}

// arrow bends, so that the way back has a curve of its own. A seamless link needs one only if its loop does not close on the page.
func (d *drawing) arrow(s *sheet, to defs.MapID, landmark string, kind defs.LinkKind, name string) {
	far := d.sheetOf(to)
	if far == nil {
		return
	}
	start, end := d.anchor(s, landmark), d.anchor(far, landmark)
	if cmplx.Abs(end-start) > 1 {
		bend := (start+end)/2 + (end-start)*0.12i
		d.path("way "+kind.Choices()[kind], fmt.Sprintf("M%sQ%s %s", pair(start), pair(bend), pair(end+7*direction(bend-end))), name)
	}
}

func (d *drawing) path(class, steps, title string) {
	fmt.Fprintf(&d.svg, "<path class=%q d=%q><title>%s</title></path>\n", class, steps, html.EscapeString(title))
}

func (d *drawing) landmarks(s *sheet) {
	for i := range s.Landmarks {
		l := &s.Landmarks[i]
		at, way := d.at(s, placeOf(l)), cmplx.Conj(heading(l.Angle)*s.laid.turn)
		tip := at + 20*way
		d.path("landmark", fmt.Sprintf("M%sL%sM%sL%sL%s", pair(at), pair(tip), pair(tip-(6+4i)*way), pair(tip), pair(tip-(6-4i)*way)),
			fmt.Sprintf("%s of %s at %s", l.Name, s.Name, spell(placeOf(l))))
		fmt.Fprintf(&d.svg, "<circle class=\"landmark\" cx=\"%.1f\" cy=\"%.1f\" r=\"5\"/>\n", real(at), imag(at))
		d.label(at+22i, l.Name, `fill="black"`)
	}
}

func (d *drawing) title(s *sheet) {
	text := s.Name
	if title := d.tables.Say(s.Title); title != "" && len(d.sheets) <= mostTitles {
		if text = title; !strings.HasPrefix(title, s.Name) {
			text = s.Name + ": " + title
		}
	}
	// The halls at its landmarks are other maps' too, so the name goes over the rest of it.
	distance := func(line *bsp.Line) float64 {
		nearest := math.Inf(1)
		for i := range s.Landmarks {
			nearest = min(nearest, cmplx.Abs(middle(line)-placeOf(&s.Landmarks[i])))
		}
		return nearest
	}
	var furthest float64
	for i := range s.plan.Lines {
		furthest = max(furthest, distance(&s.plan.Lines[i]))
	}
	own := emptyBox()
	for i := range s.plan.Lines {
		if line := &s.plan.Lines[i]; distance(line) >= 0.7*furthest {
			own = own.with(s.laid.of(middle(line)))
		}
	}
	d.label(d.pixel(complex(real(own.centre()), imag(own.high)))-10i, text, fmt.Sprintf(`class="title" fill=%q`, d.colour(s)))
}

// label writes text once at a place, and steps aside from other labels.
func (d *drawing) label(at point, text, attributes string) {
	const lineHeight, letterWidth = 18, 9
	for {
		i := slices.IndexFunc(d.labels, func(l label) bool {
			apart := l.at - at
			return max(imag(apart), -imag(apart)) < lineHeight-1 && max(real(apart), -real(apart)) < float64(letterWidth*(len(l.text)+len(text))/2)
		})
		if i < 0 {
			break
		}
		if d.labels[i].text == text {
			return
		}
		at += lineHeight * 1i
	}
	d.labels = append(d.labels, label{at, text})
	fmt.Fprintf(&d.svg, "<text x=\"%.1f\" y=\"%.1f\" %s>%s</text>\n", real(at), imag(at), attributes, html.EscapeString(text))
}
