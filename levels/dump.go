package levels

import (
	"io"

	"github.com/landmark/landmark/levels/internal/dump"
)

// Dump writes the playthrough as JSON: its flags, its players, and the things and
// sectors of every map that it remembers. Every number is exact.
func (g *Game) Dump(w io.Writer) error {
	g.collect()
	d := dump.New(g.level, g.play)
	d.Stage = [...]string{InMap: "map", InIntermission: "intermission", InFinale: "finale"}[g.progress.Stage]
	d.Add(g.level, 0)
	for _, kept := range g.kept {
		level, err := g.shells.view(kept.frozen)
		if err != nil {
			return err
		}
		d.Add(level, kept.strayKills)
	}
	return d.Write(w)
}
