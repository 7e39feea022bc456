// Package crossing moves players, things, scripts, shared sectors and wall marks
// from one map's world to another's. It knows nothing of the playthrough around them.
package crossing

import (
	"fmt"
	"strings"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/saves"
)

// FrameOf joins two maps at a link's landmark.
func FrameOf(link *defs.Link, near *defs.Map, nearPlan *bsp.Map, far *defs.Map, farPlan *bsp.Map) (saves.Frame, error) {
	from, err := landmarkOf(near, link.Landmark)
	if err != nil {
		return saves.Frame{}, err
	}
	to, err := landmarkOf(far, link.Landmark)
	if err != nil {
		return saves.Frame{}, err
	}
	return saves.Frame{From: onFloor(nearPlan, from.At), To: onFloor(farPlan, to.At), Turn: to.Angle - from.Angle}, nil
}

func landmarkOf(m *defs.Map, name string) (defs.Landmark, error) {
	var names []string
	for _, landmark := range m.Landmarks {
		if strings.EqualFold(landmark.Name, name) {
			return landmark, nil
		}
		names = append(names, landmark.Name)
	}
	if len(names) == 0 {
		return defs.Landmark{}, fmt.Errorf("%s has no landmark %q, nor any other", m.Name, name)
	}
	return defs.Landmark{}, fmt.Errorf("%s has no landmark %q; it has %s", m.Name, name, strings.Join(names, ", "))
}

func onFloor(plan *bsp.Map, at [2]fixed.Unit) fixed.Point {
	return fixed.Point{X: at[0], Y: at[1], Z: plan.Sectors[plan.SectorAt(at[0], at[1])].Floor}
}
