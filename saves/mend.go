package saves

import (
	"fmt"

	"github.com/landmark/landmark/ecs"
)

// mendGaps shows the caller each gap, and drops the entities that it gives up on.
func (d *decoder) mendGaps() {
	gone, isGone := d.emptied, map[*ecs.Entity]bool{}
	for _, gap := range d.gaps {
		if isGone[gap.Entity] || d.codec.mend(gap) || gap.Entity == nil {
			continue
		}
		gone, isGone[gap.Entity] = append(gone, gap.Entity), true
		if gap.Table != "" {
			d.in.Report(fmt.Sprintf("entities that need the %s %q", gap.Table, gap.Name))
		} else {
			d.in.Report(fmt.Sprintf("entities whose %q is incomplete", gap.Component))
		}
	}
	d.world.Release(gone...)
}
