package plans

import "github.com/landmark/landmark/bsp/sketch"

// The reactor's tags.
const (
	coreTag = 10 + iota
	breakerTag
	cableDoorTag
	labTag
	nestTag
	arcGunTag
)

// reactor is dark until its breaker is thrown. The way out climbs to a gallery over the core.
func reactor() site {
	s := newSite("REACTOR")
	s.liftShaft(farEnd)
	s.cableHall(nearEnd)
	reactorLobby(s)
	reactorCore(s)
	reactorLab(s)
	reactorSwitchgear(s)
	reactorGallery(s)
	return s
}

func reactorLobby(s site) {
	style := sketch.Style{Floor: -384, Ceiling: -240, Light: 160, FloorFlat: "FLAT3", CeilingFlat: "CEIL5_1", Wall: "SILVER1"}
	lobby := s.room(style, 4384, 2480, 4640, 2480, 4800, 2640, 4800, 2800, 4704, 2896, 4320, 2896, 4224, 2800, 4224, 2640)
	lobby.part(octagon(4512, 2720, 96)...).ceiling(-216, "FLAT17").light(208).special(flickers)
	lobby.console("COMPSTA1", 4200, 2656, 4224, 2784)
	s.panels("SILVER3", 4352, 2896, 4416, 2896, 4608, 2896, 4672, 2896)
	s.panels("SILVER2", 4800, 2688, 4800, 2752)
	s.starts(north, 4484, 2620)
	s.put(deadZombie, 4400, 2780)
	s.put(shellBox, 4740, 2720)
	s.put(medikit, 4720, 2790)
	s.ribs("SUPPORT2", 4424, 2872, 4576, 2872)
	s.put(greenArmor, 4280, 2720)
	s.hide(imp, south, 4690, 2830, 4330, 2830)
	lobby.door(steelDoor, 0, 4448, 2896, 4576, 2944)
	s.sign("SGCORE", 104, 4448, 2894, 4576, 2894)
}

func reactorCore(s site) {
	style := sketch.Style{Floor: -384, Ceiling: 0, Light: 144, FloorFlat: "FLAT4", CeilingFlat: "CEIL5_1", Wall: "STARGR2"}
	chamber := s.room(style, octagon(4512, 3584, 640)...).tag(coreTag)
	moat := chamber.part(octagon(4512, 3584, 320)...).floor(-408, "FWATER1").ceiling(96, "CEIL4_2").light(160).above("TEKWALL4").tag(coreTag)
	plinth := moat.part(octagon(4512, 3584, 160)...).floor(-352, "FLAT22").ceiling(-64, "FLAT22").light(176).tag(coreTag)
	plinth.below("COMPSPAN").above("SILVER3")
	s.pillar("LITEBLU4", octagon(4512, 3584, 64)...)
	for quarter := range 4 {
		q := s.from(4512, 3584, quarter)
		q.pillar("SILVER2", square(320, 320, 32)...)
		q.room(style, square(320, 320, 56)...).floor(-368, "FLAT23").ceiling(-112, "FLAT23").below("STEP4").above("SHAWN2").light(176).tag(coreTag)
		q.panels("LITEBLU4", 640, 208, 640, 224, 640, -208, 640, -224)
		// Drones wait behind shutters in the slanting walls.
		q.room(style, 560, 320, 480, 400, 496, 416, 576, 336).ceiling(-384, "FLAT20").above("TEKWALL1").tag(nestTag)
		q.room(style, 576, 336, 496, 416, 592, 512, 672, 432).ceiling(-256, "TLITE6_5").walls("TEKWALL1").light(192)
		q.hide(drone, west, 584, 424)
		q.put(cell, 560, 400)
	}
	s.post(cacodemon, south, 4512, 4020)
	s.post(imp, south, 4060, 3700, 4960, 3760, 4300, 4080)
	s.reinforce(spectre, south, 4700, 4080)
	s.harden(revenant, south, 4400, 4140)
	s.put(stimpack, 4300, 3020, 4720, 3020, 3940, 3500)
	s.put(medikit, 5080, 3740)
	s.put(shellBox, 3940, 3660, 5080, 3420)
	s.put(bulletBox, 4400, 3000, 4620, 4170)
	chamber.door(plainDoor, 0, 5152, 3520, 5200, 3648)
	chamber.door(redDoor, 0, 4448, 4224, 4576, 4272)
	s.sign("SGLAB", 120, 5150, 3648, 5150, 3520)
	s.sign("SGBREAKR", 120, 4448, 4222, 4576, 4222)
}

func reactorLab(s site) {
	style := sketch.Style{Floor: -384, Ceiling: -208, Light: 176, FloorFlat: "FLAT20", CeilingFlat: "FLAT18", Wall: "GRAY7"}
	lab := s.room(style, 5200, 3392, 5328, 3200, 5904, 3200, 6016, 3312, 6016, 3856, 5904, 3968, 5328, 3968, 5200, 3776)
	lab.lamps("FLAT2", 5376, 3328, 5376, 3776, 5568, 3328, 5568, 3776)
	for _, y := range []int{3392, 3712} {
		lab.part(5440, y, 5632, y+64).floor(-352, "FLAT23").below("COMPSPAN")
		s.pillar("COMPWERD", 5632, y, 5696, y+64)
	}
	lab.console("COMPSTA1", 5376, 3968, 5632, 3992)
	dais := lab.part(6016, 3392, 5856, 3392, 5792, 3456, 5792, 3712, 5856, 3776, 6016, 3776).floor(-368, "FLAT14").below("STEP4").light(192)
	dais.part(octagon(5920, 3584, 64)...).floor(-352, "FLAT22").ceiling(-240, "FLAT22").below("LITEBLU4").above("SHAWN2").light(255).special(glows).tag(arcGunTag)
	s.panels("COMPTALL", 6016, 3456, 6016, 3712)
	s.put(arcGun, 5920, 3584)
	s.put(cellPack, 5960, 3440)
	s.put(cell, 5960, 3730)
	s.put(medikit, 5260, 3760)
	s.put(gibs, 5500, 3560, 5760, 3300)
	s.hide(chaingunner, west, 5760, 3860)
	s.hide(shotgunGuy, west, 5760, 3320, 5560, 3900)
	s.reinforce(zombieman, west, 5520, 3280, 5740, 3584)

	// Taking the gun opens the store, where the red card and some targets are.
	lab.shutter(labTag, 5696, 3184, 5888, 3200)
	store := lab.part(bevelled(5440, 2816, 6016, 3184, 64)...).walls("COMPTALL").floor(-384, "FLAT3").ceiling(-256, "CEIL5_1").light(144)
	store.lamps("TLITE6_5", 5504, 2944)
	store.crates(64, 5696, 2880, 5888, 2880)
	s.put(redCard, 5536, 2976)
	s.put(stimpack, 5500, 3080)
	s.hide(demon, north, 5740, 3100, 5850, 3100)
	s.hide(imp, north, 5820, 2980, 5620, 3040)
	s.reinforce(revenant, north, 5620, 2900)

	lab.hatch("ICKWALL4", 5760, 3968, 5824, 3968)
	lab.part(5696, 3984, 5888, 4128).ceiling(-288, "FLAT17").walls("SILVER1").light(208).special(isSecret)
	s.put(soulsphere, 5792, 4064)
}

func reactorSwitchgear(s site) {
	style := sketch.Style{Floor: -384, Ceiling: -192, Light: 160, FloorFlat: "FLOOR4_8", CeilingFlat: "CEIL5_1", Wall: "TEKWALL1"}
	gear := s.room(style, bevelled(4160, 4272, 4864, 4800, 96)...).tag(coreTag)
	for _, x := range []int{4288, 4672} {
		s.pillar("COMPWERD", x, 4416, x+64, 4480)
		s.pillar("COMPWERD", x, 4608, x+64, 4672)
	}
	gear.part(4448, 4352, 4576, 4736).floor(-384, "FLAT14").ceiling(-176, "CEIL4_3").light(160).tag(coreTag)
	gear.part(4448, 4800, 4576, 4848).floor(-376, "FLAT23").ceiling(-248, "TLITE6_5").walls("HAZARD").light(240).special(glows)
	s.button("SW1COMP", breakerTag, 4480, 4848, 4544, 4848)
	s.hide(mancubus, south, 4512, 4680)
	s.reinforce(imp, south, 4220, 4640, 4800, 4640)
	s.put(medikit, 4810, 4400)
	s.put(shellBox, 4810, 4540)
	gear.door(remoteDoor, cableDoorTag, 4112, 4480, 4160, 4608)
	s.sign("SGDEPOT", 120, 4162, 4480, 4162, 4608)
}

func reactorGallery(s site) {
	style := sketch.Style{Floor: -384, Ceiling: -64, Light: 160, FloorFlat: "FLAT4", CeilingFlat: "CEIL5_1", Wall: "METAL2"}
	foot := s.room(style, 4064, 4480, 4112, 4608)
	foot.stairs(eastWest, 4064, 4480, 3712, 4608, -368, -208)
	style.Floor, style.Wall = -192, "TEKWALL4"
	gallery := s.room(style, 3712, 4608, 3584, 4608, 3520, 4544, 3520, 3904, 3392, 3776, 3200, 3776, 3200, 3648, 3392, 3648,
		3520, 3520, 3520, 3392, 3584, 3328, 3824, 3328, 3824, 3840, 3712, 3952)
	gallery.lamps("FLAT17", 3584, 4416, 3584, 4096, 3648, 3584)
	gallery.window(-168, -80, 3824, 3392, 3872, 3568)
	gallery.window(-168, -80, 3824, 3600, 3872, 3776)
	s.fence("MIDSPACE", 3848, 3392, 3848, 3568, 3848, 3600, 3848, 3776)
	s.panels("LITEBLU4", 3520, 4240, 3520, 4256, 3712, 4240, 3712, 4256)
	s.hide(chaingunner, north, 3620, 3980)
	s.hide(imp, north, 3600, 3420, 3760, 3500)
	s.reinforce(hellKnight, north, 3700, 3400)
	s.put(barrel, 3560, 4020)
	s.put(medikit, 3780, 3370)
	s.put(cell, 3570, 3440)
	s.put(armorBonus, 3616, 4340, 3616, 4280, 3616, 4220)
}
