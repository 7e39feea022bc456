package fixed

import "math"

// The tables are worked out once and never written again. A test pins each
// one's checksum, since a processor that rounds differently would break demos.
var (
	sines       [steps * 5 / 4]Unit
	tangents    [steps / 2]Unit
	arctangents [slopes + 1]Angle
)

// Doom's tables were made with this slightly wrong value, in single precision.
const tablePi = 3.141592657

func init() {
	radians := func(step int) float64 { return float64(float32((float64(step) + 0.5) * tablePi * 2 / steps)) }
	for i := range sines {
		sines[i] = Unit(65536 * math.Sin(radians(i)))
	}
	for i := range tangents {
		tangents[i] = Unit(float32(65536 * math.Tan(radians(i-steps/4))))
	}
	for i := range arctangents {
		turns := float32(math.Atan(float64(i)/slopes) / (tablePi * 2))
		arctangents[i] = Angle(float32(math.MaxUint32 * float64(turns)))
	}
}
