package looks

import (
	"math"
	"math/rand/v2"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/art"
	"github.com/landmark/landmark/render/internal/kernel"
)

const (
	// StampSide is the width and height of a stamp, in its own texels.
	StampSide = 32
	strengths = 4
	variants  = 8
)

// Stamp is the picture of a mark. It changes the wall's pixels and has none of its own, so it takes the wall's light.
type Stamp struct {
	// Size is its width and height in map units.
	Size float64
	// Strength, by column and row, picks one of Tints. The first changes nothing.
	Strength [StampSide][StampSide]uint8
	Tints    *[strengths]kernel.Shade
}

type stains struct {
	soot, blood [strengths]kernel.Shade
	stamps      [components.Scorch][variants]Stamp
}

// Stamp is one of a stain's several pictures, or nil if there is no such stain.
func (l *Looks) Stamp(stain components.Stain, variant uint32) *Stamp {
	if stain == components.NoStain || stain > components.Scorch {
		return nil
	}
	return &l.stains().stamps[stain-1][variant%variants]
}

func newStains(palette *art.Palette) *stains {
	s := new(stains)
	for value, c := range palette {
		s.soot[0][value], s.blood[0][value] = byte(value), byte(value)
		brightest := float64(max(c.R, c.G, c.B))
		for strength := 1; strength < strengths; strength++ {
			cover := [strengths]float64{0, 0.3, 0.6, 0.85}[strength]
			under := func(level uint8, over float64) uint8 { return uint8(float64(level)*(1-cover) + over*cover) }
			s.soot[strength][value] = palette.Nearest(under(c.R, 0), under(c.G, 0), under(c.B, 0))
			s.blood[strength][value] = palette.Nearest(under(c.R, 0.85*brightest), under(c.G, 0), under(c.B, 0))
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for variant := range variants {
		hole, splash, scorch := &s.stamps[0][variant], &s.stamps[1][variant], &s.stamps[2][variant]
		*hole, *splash, *scorch = Stamp{Size: 8, Tints: &s.soot}, Stamp{Size: 28, Tints: &s.blood}, Stamp{Size: 56, Tints: &s.soot}
		hole.blot(random, 0, 0, 10, 0.2, 5)
		scorch.blot(random, 0, 0, 12.5, 0.25, 4)
		splash.blot(random, 0, 0, 6, 0.5, 7)
		for range 12 {
			y, x := math.Sincos(2 * math.Pi * random.Float64())
			distance := 5 + 8*random.Float64()
			splash.blot(random, x*distance, y*distance, 0.7+1.3*random.Float64(), 0.2, 8)
		}
	}
	return s
}

// blot adds a ragged disc that grows stronger toward its middle, the faster the harder it is.
func (s *Stamp) blot(random *rand.Rand, centreX, centreY, radius, raggedness, hardness float64) {
	const spokeCount = 16
	var spokes [spokeCount]float64
	for i := range spokes {
		spokes[i] = radius * (1 + raggedness*(2*random.Float64()-1))
	}
	place := func(at float64) int { return min(max(int(at+StampSide/2), 0), StampSide-1) }
	for x := place(centreX - 2*radius); x <= place(centreX+2*radius); x++ {
		for y := place(centreY - 2*radius); y <= place(centreY+2*radius); y++ {
			dx, dy := float64(x-StampSide/2)+0.5-centreX, float64(y-StampSide/2)+0.5-centreY
			spoke, part := math.Modf((math.Atan2(dy, dx)/(2*math.Pi) + 1) * spokeCount)
			edge := spokes[int(spoke)%spokeCount]*(1-part) + spokes[(int(spoke)+1)%spokeCount]*part
			strength := (1-math.Hypot(dx, dy)/edge)*hardness + random.Float64()
			s.Strength[x][y] = max(s.Strength[x][y], uint8(min(max(strength, 0), strengths-1)))
		}
	}
}
