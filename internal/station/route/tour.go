package route

import (
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
)

const west, south = fixed.Deg180, fixed.Deg180 + fixed.Deg90

// tour goes round the loop, and turns back once at each join so as to cross every link. Its points are the site plan's.
var tour = slices.Concat(
	// The dock: the shotgun, the island's armor, the cave, and the freight door, which has no power.
	through(768, 300, 768, 560, 500, 900, 24, 1250, -200, 1088, -600, 1088, -200, 1088, 500, 1300, 900, 1780, 1152, 1860,
		1152, 2368, 1440, 2368),
	press(1488, 2368),
	through(1152, 2368, 1152, 1800, 1450, 1650, 1480, 1100, 1700, 1024),
	// The offices, the yellow card, the checkpoint and its secret.
	through(1900, 1024, 2040, 1200, 2112, 1340, 2112, 1520, 2480, 1700, 2480, 1920, 2100, 1900, 1860, 1920, 1740, 1860,
		2100, 1900, 2480, 1920, 2480, 1700, 2112, 1520, 2112, 1340, 2240, 1100, 2112, 820, 2112, 460, 2250, 470, 2240, 200, 2380, 150,
		2520, 150, 2680, 288, 2840, 288, 2860, 340, 2830, 288, 2680, 288, 2410, 470, 2560, 440),
	// Into the pumps, back, and in again.
	through(2560, 832, 2900, 832, 2730, 832, 3072, 832, 3072, 1240, 2870, 1300, 2870, 1408, 2720, 1408, 2880, 1408, 3340, 1376),
	// The pump hall, the cistern, the basin and the blue card.
	through(3560, 1376, 4080, 1376, 4080, 960, 4080, 560, 3880, 480, 3880, 240, 3392, 256, 3392, 320, 3520, 230, 4600, 240,
		4880, 256, 4880, 640, 5500, 640, 5630, 600, 5630, 770, 4992, 770, 4992, 1150, 5240, 1170, 5100, 1376, 5296, 1376, 4820, 1376,
		4640, 1376, 4640, 1660, 4560, 1780, 4480, 1800, 4480, 1960, 4380, 2060, 4512, 2130, 4512, 2336),
	// The lift goes down, up, and down again.
	await(4512, 2336, standingAt(-384)),
	await(4512, 2336, standingAt(0)),
	through(4512, 2212, 4512, 2336),
	await(4512, 2336, standingAt(-384)),
	// The reactor: the lab's gun, its secret and its red card.
	through(4512, 2600, 4280, 2720, 4740, 2720, 4512, 2840, 4512, 3080, 4760, 3080, 5040, 3340, 5080, 3584, 5300, 3584, 5760, 3584,
		5792, 3900, 5792, 4064, 5792, 3900, 5960, 3730, 5960, 3440, 5920, 3584, 5780, 3400, 5792, 3120, 5536, 2976, 5792, 3120, 5760, 3584,
		5080, 3584, 5040, 3840, 4760, 4100, 4512, 4160),
	// The breaker and the gallery.
	through(4512, 4340, 4810, 4380, 4810, 4540, 4512, 4544, 4512, 4760),
	press(4512, 4848),
	through(4512, 4544, 4220, 4544, 3616, 4544, 3616, 3900, 3780, 3400, 3570, 3440, 3560, 3712, 3200, 3712),
	// Into the depot, back, and in again. Then the yard, and the cage's switch.
	through(2880, 3712, 2880, 4050, 2880, 3890, 2880, 4224, 2480, 4224, 2320, 4090, 2300, 4300, 2100, 4352, 1900, 4352, 1700, 4140, 1680, 4384,
		1040, 4384, 560, 4384, 300, 4380, 448, 4040, 448, 3800, 448, 3520, 320, 3500, 320, 3200, 320, 3000, 480, 2940),
	press(480, 2864),
	// The freight door, and the power cell through it.
	through(480, 3200, 800, 3200, 1450, 3220, 1520, 3300, 1900, 3300, 1840, 2980, 1664, 2940, 1664, 2368, 1550, 2368),
	press(1504, 2368),
	through(1664, 2368, 1664, 2940, 1840, 2980, 1840, 3300, 1664, 3300, 1664, 3200),
	shove(south, 1664, 2368),
	shove(west, 1152, 2368),
	shove(south, 1152, 1664),
	// The last fight, and home, where the ending ends the tour.
	through(1265, 1777, 1312, 1664),
	await(1400, 1500, flagged("warden_down")),
	through(1400, 1248, 1056, 1248),
	await(1056, 1248, func(*Player) bool { return false }),
)
