package fixed

// Angle is a heading anticlockwise from east. A whole turn is 2^32, so it wraps by itself.
type Angle uint32

// The angles that have names.
const (
	Deg45  Angle = 1 << 29
	Deg90  Angle = 1 << 30
	Deg180 Angle = 1 << 31
	Deg270 Angle = 3 << 30
)

const (
	// A whole turn has this many entries in the tables.
	steps     = 8192
	stepShift = 19
	slopes    = 2048
)

// Degrees is the angle of so many degrees, which may be negative.
func Degrees(degrees Unit) Angle { return Angle(int64(degrees) << Bits / 360) }

// Degrees is the angle in degrees, from 0 up to 360, to the nearest 65,536th.
func (a Angle) Degrees() Unit { return Unit((uint64(a)*360 + 1<<(Bits-1)) >> Bits) }

// Sin is the sine from Doom's table, which is offset by half a step: it is never exactly 0 or One.
func (a Angle) Sin() Unit { return sines[a>>stepShift] }

// Cos is the cosine from the same table as Sin.
func (a Angle) Cos() Unit { return sines[a>>stepShift+steps/4] }

// Tan is the tangent from Doom's table.
func (a Angle) Tan() Unit { return tangents[(a+Deg90)>>stepShift%(steps/2)] }

// Heading is the angle of the vector (dx, dy) (R_PointToAngle2).
func Heading(dx, dy Unit) Angle {
	if dx == 0 && dy == 0 {
		return 0
	}
	run, rise := dx.Abs(), dy.Abs()
	steep := run <= rise
	if steep {
		run, rise = rise, run
	}
	within := arctangent(uint32(rise), uint32(run))

	// Doom counts back from one short of the axis in three octants; demos depend on it.
	switch east, north := dx >= 0, dy >= 0; {
	case east && north && !steep:
		return within
	case east && north:
		return Deg90 - 1 - within
	case north && steep:
		return Deg90 + within
	case north:
		return Deg180 - 1 - within
	case !east && !steep:
		return Deg180 + within
	case !east:
		return Deg270 - 1 - within
	case steep:
		return Deg270 + within
	}
	return -within
}

func arctangent(rise, run uint32) Angle {
	if run < 512 {
		return arctangents[slopes]
	}
	return arctangents[min(rise<<3/(run>>8), slopes)]
}
