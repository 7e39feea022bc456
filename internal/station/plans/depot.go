package plans

import "github.com/landmark/landmark/bsp/sketch"

// The depot's tags.
const (
	depotLightsTag = 10 + iota
	cageTag
	cageSwitchTag
	stackTag
	bayTag
)

// depot climbs from a container yard to the warehouse, where the gate's power cell is caged.
func depot() site {
	s := newSite("DEPOT")
	s.freightHall(nearEnd)
	s.cableHall(farEnd)
	depotSorting(s)
	depotYard(s)
	depotWarehouse(s)
	return s
}

func depotSorting(s site) {
	style := sketch.Style{Floor: -192, Ceiling: -32, Light: 176, FloorFlat: "FLOOR5_3", CeilingFlat: "CEIL3_3", Wall: "BROWN1"}
	sorting := s.room(style, bevelled(2048, 4032, 2560, 4608, 64)...)
	sorting.lamps("CEIL3_4", 2240, 4160, 2240, 4416)
	sorting.crates(64, 2112, 4096, 2176, 4096, 2432, 4480, 2368, 4480)
	sorting.crates(128, 2432, 4416)
	s.panels("BROWNPIP", 2176, 4608, 2432, 4608)
	s.starts(west, 2420, 4200)
	s.hide(shotgunGuy, east, 2120, 4520, 2110, 4220)
	s.reinforce(demon, south, 2230, 4520)
	s.put(shells, 2300, 4080, 2340, 4080)
	s.put(medikit, 2500, 4360)
	s.put(greenArmor, 2300, 4560)
	sorting.door(plainDoor, 0, 2000, 4288, 2048, 4416)
}

func depotYard(s site) {
	style := sketch.Style{Floor: -192, Ceiling: 192, Light: 208, FloorFlat: "SLIME14", CeilingFlat: sky, Wall: "BROWN1"}
	yard := s.room(style, 640, 3968, 2000, 3968, 2000, 4800, 1792, 5056, 832, 5056, 640, 4864)
	yard.cliff(-32, 160, 2000, 4800, 2176, 4992, 1920, 5312, 704, 5376, 192, 4992, 256, 4864, 640, 4864, 832, 5056, 1792, 5056)
	s.put(tree, 1960, 5060, 1500, 5200, 900, 5220, 480, 5020)
	s.put(deadTree, 1200, 5140)
	yard.part(832, 5056, 896, 4896, 1280, 4832, 1664, 4896, 1792, 5056).floor(-200, "RROCK19")
	container := func(texture string, height int, corners ...int) room {
		return yard.part(corners...).floor(-192+height, "FLAT23").below(texture)
	}
	container("BOXRED", 128, 1536, 4480, 1792, 4608)
	container("BOXGREY", 128, 1472, 4032, 1600, 4288)
	container("BOXOCHRE", 128, 1088, 4544, 1216, 4800)
	container("BOXGREEN", 128, 1024, 4096, 1280, 4224)
	yard.crates(64, 1600, 4032, 1792, 4544, 1216, 4736, 1856, 4032)
	s.panels("LITE3", 2000, 4224, 2000, 4256, 2000, 4448, 2000, 4480)
	s.post(imp, east, 1530, 4200, 1150, 4620)
	s.post(zombieman, east, 1400, 4420, 1380, 4700)
	s.harden(chaingunner, east, 1150, 4160)
	s.hide(drone, east, 1400, 4940, 960, 4400)
	s.hide(demon, east, 1380, 4060, 980, 4700)
	s.harden(cacodemon, east, 900, 4900)
	s.put(barrel, 1440, 4330, 1300, 4580, 1000, 4260)
	for x := 768; x < 2000; x += 256 {
		s.panels("SUPPORT3", x, 3968, x+64, 3968)
	}
	s.put(burningBarrel, 1950, 4740)
	s.put(medikit, 1660, 4660, 700, 4040)
	s.put(bulletBox, 1700, 4140)
	s.put(shellBox, 1150, 4020, 1900, 4560)
	s.put(stimpack, 1080, 4330, 1080, 4440)

	// One crate sinks when it is used, and is a step up to a container's roof.
	yard.part(1728, 4608, 1792, 4672).floor(-64, "CRATOP1").below("CRATE3").tag(stackTag)
	for _, side := range []*sketch.Line{s.line(1792, 4608, 1792, 4672), s.line(1792, 4672, 1728, 4672), s.line(1728, 4672, 1728, 4608)} {
		side.Special, side.Tag = lowersLift, stackTag
	}
	container("BOXRED", 128, 1552, 4496, 1648, 4592).special(isSecret)
	s.put(blueArmor, 1600, 4544)

	yard.stairs(eastWest, 992, 4288, 640, 4480, -176, -16)
	loading := yard.part(256, 3968, 640, 4864).floor(0, "FLAT4").below("STONE2")
	loading.crates(64, 256, 4736, 320, 4736, 256, 4672)
	s.put(tallLamp, 600, 4250, 600, 4520)
	s.post(revenant, east, 380, 4560)
	s.reinforce(shotgunGuy, east, 560, 4100, 560, 4760)
	s.put(cell, 300, 4400)
	s.put(medikit, 300, 4340)
	loading.door(plainDoor, 0, 384, 3920, 512, 3968)
	s.sign("SGWARES", 120, 512, 3970, 384, 3970)
}

func depotWarehouse(s site) {
	style := sketch.Style{Ceiling: 256, Light: 128, FloorFlat: "FLOOR0_3", CeilingFlat: "CEIL5_2", Wall: "STARTAN3"}
	store := s.room(style, bevelled(256, 2880, 1984, 3920, 96)...).tag(depotLightsTag)
	store.lamps("TLITE6_6", 448, 3648, 832, 3520, 1216, 3648, 1600, 3520, 832, 3136, 1216, 3136)
	store.crates(64, 640, 3712, 640, 3648, 704, 3712, 1024, 3456, 1088, 3392, 1344, 3776, 1408, 3776, 1088, 2944, 1856, 3712, 704, 3328)
	store.crates(128, 704, 3776, 640, 3776, 1024, 3392, 1024, 3328, 1408, 3840, 1344, 3392, 1344, 3328, 1024, 2944, 1856, 3648)
	store.crates(192, 1088, 3328, 1024, 3776, 1024, 3840)
	for x := 576; x < 1800; x += 320 {
		s.panels("SUPPORT3", x, 3920, x+64, 3920)
	}
	for _, x := range []int{768, 1152, 1472} {
		store.beam(x, 2880, x+32, 3920)
	}
	s.post(imp, north, 1056, 3424, 1376, 3424)
	s.hide(shotgunGuy, west, 900, 3840, 1240, 3500)
	s.hide(demon, west, 1600, 3760, 900, 3040)
	s.reinforce(drone, west, 1760, 3480)
	s.harden(hellKnight, west, 1300, 3060)
	s.put(barrel, 940, 3700, 1280, 3300, 1780, 3840)
	s.put(medikit, 1240, 3860, 1900, 3300)
	s.put(shellBox, 1180, 2930)
	s.put(rocketBox, 1900, 3560)
	s.put(stimpack, 1570, 2800, 1760, 2800)
	s.put(shellBox, 1850, 2940)

	// The foreman's platform has the switch for the cage.
	store.stairs(northSouth, 256, 3456, 384, 3264, 16, 96)
	platform := store.part(256, 3264, 256, 2976, 352, 2880, 640, 2880, 640, 3168, 544, 3264).floor(112, "FLAT14").below("METAL1").light(192)
	platform.part(448, 2864, 512, 2880).ceiling(240, "FLAT23").walls("LITE5").light(240)
	s.button("SW1COMP", cageSwitchTag, 448, 2864, 512, 2864)
	s.sign("SGCAGE", 112, 544, 2882, 416, 2882)
	s.sign("SGDOCK", 124, 1728, 2690, 1600, 2690)
	s.panels("COMPTALL", 256, 2992, 256, 3248)
	s.hide(chaingunner, north, 540, 3100)
	s.put(computerMap, 600, 2930)
	s.put(cellPack, 320, 3000)

	store.part(square(1664, 3136, 96)...).floor(0, "FLAT22").ceiling(128, "FLAT22").above("METAL2").light(224).special(glows)
	for quarter := range 4 {
		s.from(1664, 3136, quarter).fence("MIDGRATE", -96, -96, 96, -96)
	}
	// Only the north and south sides open, which leaves one way to push.
	s.line(1568, 3040, 1760, 3040).Tag, s.line(1760, 3232, 1568, 3232).Tag = cageTag, cageTag
	store.part(1600, 2880, 1728, 3040).floor(0, "SLIME15").tag(depotLightsTag)
	store.part(1536, 2880, 1536, 2752, 1600, 2688, 1728, 2688, 1792, 2752, 1792, 2880).floor(0, "SLIME15").ceiling(144, "CEIL5_2").walls("BROWN96").light(176)

	// Opening the cage opens this bay too.
	store.shutter(bayTag, 1984, 3392, 2000, 3584).above("BOXGREY")
	store.part(2000, 3328, 2304, 3648).ceiling(160, "TLITE6_5").walls("METAL2").light(176)
	s.hide(mancubus, west, 2120, 3488)
	s.reinforce(drone, west, 2240, 3390, 2240, 3590)
	s.put(medikit, 2260, 3488)
}
