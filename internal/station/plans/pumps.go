package plans

import "github.com/landmark/landmark/bsp/sketch"

// The pumps' tags.
const (
	pistonTag = 10 + iota
	valveTag
	floodTag
	lookoutTag
	blueCardTag
)

// pumps is built at a quarter turn to its neighbours. The way to the blue card goes down through
// the cistern, up round the settling basin, and back into the pump hall from above.
func pumps() site {
	s := newSite("PUMPS").from(0, 0, 1)
	s.liftShaft(nearEnd)
	s.eastHall(farEnd)
	pumpIntake(s)
	pumpHall(s)
	pumpCistern(s)
	pumpBasin(s)
	pumpValves(s)
	pumpLobby(s)
	return s
}

func pumpIntake(s site) {
	style := sketch.Style{Ceiling: 176, Light: 192, FloorFlat: "FLOOR4_8", CeilingFlat: "CEIL5_1", Wall: "BROWNGRN"}
	intake := s.room(style, bevelled(2816, 1152, 3392, 1664, 96)...)
	s.starts(north, 3040, 1280)
	intake.part(2944, 1344, 3264, 1472).ceiling(240, sky).light(224).above("METAL2")
	drain := intake.part(2912, 1664, 2848, 1600, 2912, 1536, 3296, 1536, 3360, 1600, 3296, 1664)
	drain.floor(-16, "NUKAGE1").special(burns).light(208)
	for x := 2976; x < 3296; x += 192 {
		drain.part(x, 1664, x+64, 1688).ceiling(96, "CEIL5_1").walls("SFALL1").light(224)
	}
	s.sign("SGDOCK", 120, 3136, 1154, 3008, 1154)
	s.panels("SLADPOIS", 3392, 1472, 3392, 1536)
	s.ribs("SUPPORT3", 2960, 1152, 3160, 1152, 2816, 1320, 2816, 1480, 3368, 1272)
	s.put(barrel, 3290, 1240, 3250, 1200)
	s.put(shells, 2870, 1300)
	s.put(stimpack, 2870, 1480)
	s.hide(imp, west, 3330, 1480)
	s.hide(zombieman, south, 2900, 1420, 3200, 1480)
	intake.door(plainDoor, 0, 3392, 1312, 3440, 1440)

	intake.hatch("SLADWALL", 2816, 1376, 2816, 1440)
	intake.part(2656, 1312, 2800, 1504).ceiling(96, "CEIL5_1").walls("PIPEWAL2").special(isSecret)
	s.put(berserk, 2720, 1408)
	s.put(armorBonus, 2690, 1350, 2690, 1470)
}

func pumpHall(s site) {
	style := sketch.Style{Ceiling: 288, Light: 192, FloorFlat: "SLIME15", CeilingFlat: "CEIL3_5", Wall: "BROWN1"}
	hall := s.room(style, bevelled(3440, 896, 4720, 1856, 160)...)
	for _, x := range []int{3808, 4352} {
		for _, y := range []int{1152, 1600} {
			pool := hall.part(bevelled(x-176, y-136, x+176, y+136, 64)...).floor(-24, "NUKAGE1").special(burns).light(208)
			casing := pool.part(octagon(x, y, 72)...).floor(40, "FLAT4").ceiling(224, "FLAT4").below("SLADWALL").above("METAL2").light(208)
			casing.part(octagon(x, y, 48)...).ceiling(168, "FLAT23").above("SILVER3").tag(pistonTag)
		}
	}
	hall.part(3584, 1344, 4608, 1408).ceiling(336, sky).light(224).above("METAL2")
	s.panels("PIPEWAL1", 3648, 896, 3712, 896, 3840, 896, 3904, 896, 4208, 896, 4272, 896)
	s.panels("PIPEWAL1", 3440, 1152, 3440, 1216, 3440, 1536, 3440, 1600, 4720, 1600, 4720, 1664, 4720, 1088, 4720, 1152)
	s.panels("LITEBLU4", 4384, 1856, 4400, 1856, 4544, 1856, 4560, 1856)

	// Imps hold a gallery along the north wall. A lift behind a pipe leads up to it.
	gallery := hall.part(3648, 1856, 3712, 2016, 4160, 2016, 4224, 1856).floor(96, "FLOOR4_8").ceiling(224, "CEIL5_1").walls("PIPE2").light(176)
	gallery.lamps("TLITE6_6", 3776, 1920, 4032, 1920)
	s.post(imp, south, 3780, 1900, 4080, 1900)
	s.harden(chaingunner, south, 3930, 1900)
	hall.part(4224, 1856, 4160, 2016, 4272, 2016, 4288, 1856).floor(96, "STEP2").ceiling(224, "CEIL5_1").tag(lookoutTag).below("SUPPORT3")
	lift := s.line(4224, 1856, 4288, 1856)
	lift.Special, lift.Tag = lowersLift, lookoutTag
	gallery.part(3872, 2016, 4000, 2112).ceiling(192, "TLITE6_6").light(208).special(isSecret)
	s.put(rocketLauncher, 3936, 2064)
	s.put(rocketBox, 3740, 1960)

	s.post(shotgunGuy, west, 4080, 1376, 4580, 1330)
	s.post(zombieman, west, 3900, 1380, 4080, 1700, 4080, 1040)
	s.reinforce(demon, west, 4600, 1480)
	s.put(barrel, 4020, 1440, 4140, 1310, 4640, 1160, 3520, 1660)
	s.put(shellBox, 3520, 1120, 4640, 1660)
	s.put(medikit, 4200, 950)
	s.put(bulletBox, 3560, 1376)
	hall.part(4656, 1312, 4720, 1440).floor(48, "STEP1").below("METAL2")
	s.ribs("SUPPORT3", 3440, 1260, 3440, 1468, 3960, 896, 4176, 896, 3616, 1832, 4320, 1832)
	for _, x := range []int{3984, 4144} {
		hall.beam(x, 896, x+32, 1344)
		hall.beam(x, 1408, x+32, 1856)
	}
	hall.door(blueDoor, 0, 4416, 1856, 4544, 1904)
	s.sign("SGLIFT", 120, 4416, 1854, 4544, 1854)
	s.sign("SGCISTRN", 120, 4144, 898, 4016, 898)
}

func pumpCistern(s site) {
	style := sketch.Style{Ceiling: 112, Light: 176, FloorFlat: "FLOOR4_8", CeilingFlat: "CEIL5_1", Wall: "STONE3"}
	s.room(style, 4016, 864, 4144, 896).light(208).ceiling(112, "TLITE6_6").stairs(northSouth, 4016, 864, 4144, 640, -16, -112)
	style.Floor, style.FloorFlat, style.Ceiling, style.CeilingFlat, style.Light = -136, "FWATER1", 48, "MFLR8_1", 160
	cistern := s.room(style, bevelled(3456, -128, 4672, 640, 128)...)
	cistern.part(3952, 640, 3952, 560, 4016, 512, 4144, 512, 4208, 560, 4208, 640).floor(-128, "MFLR8_1").light(176)
	for x := 3712; x < 4672; x += 352 {
		for _, y := range []int{96, 352} {
			cistern.part(octagon(x, y, 64)...).floor(-120, "MFLR8_1").ceiling(16, "MFLR8_1").light(192).special(wavers)
			s.pillar("BROWNGRN", octagon(x, y, 32)...)
		}
	}
	for _, x := range []int{3888, 4240} {
		cistern.part(octagon(x, 224, 56)...).ceiling(160, sky).light(208)
	}
	ledge := cistern.part(3456, 128, 3456, 384, 3328, 352, 3328, 160).floor(-112, "MFLR8_1").ceiling(0, "TLITE6_6").light(208)
	ledge.Wall = "PIPE4"
	s.put(superShotgun, 3392, 256)
	s.put(shellBox, 3392, 320)
	s.put(deadMarine, 3400, 190)
	s.put(floorLamp, 3984, 580, 4176, 580, 4630, 130, 4630, 380)
	s.hide(demon, north, 3600, 40, 4500, -20)
	s.reinforce(spectre, north, 4064, -40)
	s.hide(imp, north, 3880, -60, 4260, -60)
	s.harden(spectre, east, 3560, 480)
	s.put(stimpack, 4064, -90, 4560, 540)
	cistern.part(4672, 192, 4800, 320).ceiling(-24, "MFLR8_1").light(192)
}

func pumpBasin(s site) {
	style := sketch.Style{Floor: -136, Ceiling: 320, Light: 208, FloorFlat: "FWATER1", CeilingFlat: sky, Wall: "STONE"}
	basin := s.room(style, 4800, 0, 4992, -192, 5504, -192, 5696, 64, 5696, 832, 4800, 832)
	basin.cliff(96, 256, 4992, -192, 5056, -448, 5632, -448, 5952, -64, 5952, 640, 5696, 832, 5696, 64, 5504, -192)
	s.put(tree, 5300, -330, 5780, 20, 5820, 480)
	s.post(imp, west, 5740, 260)
	s.reinforce(imp, north, 5500, -260)
	tank := basin.part(octagon(5216, 256, 176)...).floor(-88, "FLAT4").below("METAL2")
	tank.part(octagon(5216, 256, 144)...).floor(-104, "NUKAGE1").special(burns)
	tank.part(octagon(5216, 256, 40)...).floor(136, "FLAT4").below("PIPEWAL2")
	bank := basin.part(4800, 576, 5376, 576, 5504, 448, 5696, 448, 5696, 640, 5568, 640, 5568, 704, 4800, 704)
	bank.floor(-120, "RROCK19")
	bank.part(5568, 640, 5696, 832).floor(-104, "SLIME14").below("STEP4").stairs(eastWest, 5568, 704, 5184, 832, -88, 88)
	basin.part(4800, 704, 5184, 832).floor(96, "SLIME14").below("STONE2").door(steelDoor, 0, 4928, 832, 5056, 880)
	s.sign("SGVALVES", 104, 4928, 830, 5056, 830)
	s.put(tallLamp, 4840, 790)
	s.put(burningBarrel, 5660, 490)
	s.put(bulletBox, 4880, 640)
	s.put(medikit, 5640, 790)
	s.put(healthBonus, 5000, 640, 5080, 640, 5160, 640)
	s.post(cacodemon, west, 5540, 200)
	s.post(shotgunGuy, south, 5100, 760)
	s.hide(drone, south, 5300, 640)
	s.harden(drone, west, 5400, -80)
}

func pumpValves(s site) {
	style := sketch.Style{Floor: 96, Ceiling: 240, Light: 192, FloorFlat: "FLOOR0_5", CeilingFlat: "CEIL3_5", Wall: "STARG2"}
	passage := s.room(style, 4928, 880, 5056, 1088).ceiling(208, "CEIL3_5").light(160).special(flickers)
	valves := s.room(style, 4768, 1152, 4832, 1088, 5248, 1088, 5376, 1216, 5376, 1536, 5248, 1664, 4832, 1664, 4768, 1600)
	valves.lamps("FLAT2", 4928, 1216, 4928, 1472)
	valves.console("COMPSTA1", 4928, 1664, 5184, 1688)
	valves.part(5376, 1280, 5216, 1280, 5152, 1344, 5152, 1408, 5216, 1472, 5376, 1472).floor(112, "FLAT14").ceiling(224, "FLAT22").light(224).below("LITEBLU4").tag(blueCardTag)
	s.panels("COMPBLUE", 5376, 1312, 5376, 1440)
	s.put(blueCard, 5296, 1376)
	s.hide(chaingunner, south, 4960, 1600)
	s.hide(zombieman, south, 4840, 1500, 5220, 1560)
	s.put(stimpack, 4820, 1180, 4820, 1580)
	s.put(shellBox, 5240, 1160)
	s.put(greenArmor, 5060, 1620)
	s.put(techPillar, 5320, 1236, 5320, 1516)

	// Taking the card opens the way down, and lets these into the hall.
	valves.window(128, 208, 4720, 1184, 4768, 1280)
	valves.window(128, 208, 4720, 1472, 4768, 1568)
	valves.shutter(valveTag, 4720, 1312, 4768, 1440).above("BIGDOOR3")
	den := s.room(passage.Style, 4288, 704, 4608, 880).floor(0, "SLIME15").ceiling(128, "CEIL5_1").walls("PIPE2")
	den.shutter(floodTag, 4288, 880, 4544, 896)
	s.hide(hellKnight, north, 4420, 780)
	s.reinforce(imp, north, 4330, 760, 4540, 760)
	s.put(shellBox, 4560, 840)
	s.put(medikit, 4330, 840)
}

func pumpLobby(s site) {
	style := sketch.Style{Ceiling: 144, Light: 192, FloorFlat: "FLAT4", CeilingFlat: "CEIL5_1", Wall: "METAL1"}
	lobby := s.room(style, bevelled(4320, 1904, 4736, 2192, 64)...)
	lobby.lamps("FLAT17", 4480, 2048)
	s.sign("SGLIFT", 104, 4448, 2190, 4576, 2190)
	s.panels("LITE3", 4400, 2192, 4432, 2192, 4592, 2192, 4624, 2192)
	s.hide(shotgunGuy, south, 4660, 2100)
	s.put(medikit, 4370, 2060)
	s.put(bulletBox, 4690, 2000)
}
