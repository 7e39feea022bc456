package plans

import "github.com/landmark/landmark/bsp/sketch"

// The dock's tags.
const (
	socketTag = 10 + iota
	gateTag
	padTag
	hangarTag
	barracksTag
	pursuitTag
)

// dock is where the game starts and ends: a yard between a lake and the station's front.
func dock() site {
	s := newSite("DOCK")
	s.freightHall(farEnd)
	s.eastHall(nearEnd)
	yard := dockYard(s)
	dockShore(s, yard)
	dockFront(s, yard)
	dockGate(s, yard)
	dockOffices(s)
	dockBarracks(s)
	dockCheckpoint(s)
	return s
}

func dockYard(s site) room {
	style := sketch.Style{Ceiling: 288, Light: 224, FloorFlat: "RROCK19", CeilingFlat: sky, Wall: "STONE"}
	yard := s.room(style, 256, 640, 512, 384, 1536, 384, 1792, 640, 1792, 1664, 1536, 1920, 640, 1920, 256, 1536)
	paving := func(corners ...int) room { return yard.part(corners...).floor(0, "SLIME14") }
	paving(640, 512, 896, 512, 896, 704, 1152, 928, 960, 928, 640, 704)
	paving(1376, 1152, 1600, 960, 1728, 960, 1728, 896, 1792, 896, 1792, 1152, 1728, 1152, 1728, 1088, 1632, 1088, 1376, 1344)

	terrace := yard.part(512, 384, 448, 128, 576, -64, 960, -64, 1088, 128, 1024, 384).floor(64, "SLIME14").walls("ROCK4").below("STONE2")
	terrace.stairs(northSouth, 640, 384, 896, 512, 48, 16)
	s.starts(north, 736, 160)
	s.put(tallLamp, 600, 344, 936, 344)
	s.put(deadMarine, 800, 600)
	s.put(shotgun, 768, 560)
	s.put(clip, 560, 160, 976, 160)
	s.put(shells, 730, 540, 806, 540)

	yard.crates(64, 1472, 512, 1536, 576, 1600, 1536, 448, 1472)
	yard.crates(128, 1472, 576, 1600, 1472)
	yard.part(512, 1600, 640, 1728).floor(128, "FLAT23").below("BOXRED")
	s.put(barrel, 1440, 680, 1560, 1456, 1680, 1380)
	s.put(burningBarrel, 1700, 800, 1400, 1820)
	s.put(shells, 1440, 540)
	s.put(stimpack, 1690, 1640, 1720, 1130, 1152, 1990)
	s.post(zombieman, north, 1056, 1056, 1340, 1600)
	s.post(zombieman, east, 1500, 800)
	s.post(imp, north, 600, 1500)
	s.reinforce(imp, north, 800, 1760)
	s.harden(shotgunGuy, west, 1700, 1300, 1152, 1980)
	return yard
}

// dockFront is the station's face: its towers, the freight porch, and the hangar that opens for the last fight.
func dockFront(s site, yard room) {
	yard.tower("BROWN1", 384, []int{1736, 640, 1792, 760}, []int{1744, 640, 1792, 752})
	yard.tower("BROWN1", 448, []int{1736, 1400, 1792, 1608}, []int{1744, 1408, 1792, 1600})
	yard.tower("BROWN1", 512, []int{1336, 1864, 1536, 1920}, []int{1344, 1872, 1536, 1920})
	yard.tower("BROWN1", 352, []int{640, 1880, 712, 1920}, []int{640, 1888, 704, 1920})
	s.panels("LITE3", 1792, 912, 1792, 944, 1792, 1104, 1792, 1136, 1008, 1920, 1040, 1920, 1264, 1920, 1296, 1920)
	s.sign("SGRELAY", 176, 1790, 1152, 1790, 896)
	s.sign("SGDEPOT", 152, 1088, 1918, 1216, 1918)

	porch := yard.part(1056, 1920, 1248, 1920, 1248, 2016, 1216, 2048, 1088, 2048, 1056, 2016)
	porch.floor(0, "SLIME15").ceiling(144, "CEIL5_2").walls("BROWN96").light(176)
	yard.shutter(hangarTag, 736, 1920, 992, 1936)
	s.line(736, 1920, 992, 1920).Front.Upper = "BOXGREY"
	s.panels("HAZARD", 720, 1920, 736, 1920, 992, 1920, 1008, 1920)
	s.sign("SGHANGAR", 232, 800, 1918, 928, 1918)
	hangar := yard.part(bevelled(576, 1936, 1040, 2432, 64)...).floor(0, "FLAT4").ceiling(224, "CEIL5_1").walls("TEKWALL1").light(160)
	hangar.lamps("TLITE6_5", 704, 2112, 896, 2112)
	s.put(cellPack, 640, 2368)
	s.put(medikit, 976, 2368, 640, 2040)
}

// dockShore is the lake and the cliffs. A cave lies behind the waterfall.
func dockShore(s site, yard room) {
	lake := yard.part(256, 640, 256, 1536, 0, 1664, -320, 1472, -384, 1152, -384, 1024, -320, 768, -64, 576)
	lake.floor(-16, "FWATER1").walls("ROCK4")
	lake.cliff(112, 224, 256, 640, -64, 576, -320, 768, -448, 576, -128, 320, 448, 128, 512, 384)
	lake.cliff(144, 352, 256, 1536, 640, 1920, 448, 2048, -64, 1984, -448, 1664, -320, 1472, 0, 1664)
	lake.cliff(128, 256, 1024, 384, 1088, 128, 1600, 128, 1920, 448, 1792, 640, 1536, 384)
	lake.part(-96, 1216, 32, 1184, 96, 1280, 32, 1376, -96, 1344).floor(0, "RROCK19").below("ROCK4")
	s.put(tree, 160, 440, -200, 520, 100, 1800, -240, 1680, 1300, 260, 1680, 360, -24, 1320)
	s.put(deadTree, 400, 1840, 340, 660, 1200, 460)
	s.put(greenArmor, 24, 1250)
	s.put(healthBonus, -200, 1120, -260, 1088, -320, 1088)

	// The barge that the players came by lies at a pier.
	lake.part(-32, 768, 256, 864).floor(8, "FLAT5_2").below("STEP6")
	barge := lake.part(-32, 704, -32, 992, -96, 1056, -160, 1056, -224, 992, -224, 768, -160, 704).floor(8, "SLIME15").below("METAL")
	barge.part(-192, 896, -64, 1008).floor(136, "FLAT23").below("BOXOCHRE")
	barge.crates(64, -192, 768)
	s.put(shortLamp, 232, 784, 16, 784)
	s.put(armorBonus, 160, 830, 80, 830, -80, 830)

	lake.part(-416, 1024, -384, 1152).ceiling(72, "RROCK13").above("FALLS1").light(176)
	fall := s.line(-384, 1024, -384, 1152)
	fall.Front.Middle, fall.Back.Middle, fall.Front.Upper = "FALLS1", "FALLS1", "FALLS1"
	cave := lake.part(-416, 1024, -416, 1152, -512, 1248, -672, 1184, -704, 1024, -560, 944)
	cave.floor(-8, "RROCK13").ceiling(96, "RROCK13").light(144).special(isSecret)
	s.put(backpack, -600, 1088)
	s.put(chainsaw, -540, 1160)
	s.put(stump, -640, 1020)
}

// dockGate is the way home, and the socket that its power cell goes in.
func dockGate(s site, yard room) {
	pad := yard.part(octagon(1056, 1248, 320)...).floor(16, "FLAT4").below("STEP4").light(192)
	ring := pad.part(octagon(1056, 1248, 160)...).floor(32, "CEIL4_2").below("LITEBLU4").tag(padTag).light(160)
	ring.part(square(1056, 1248, 32)...).floor(160, "GATE4").below("SILVER2").tag(gateTag).light(192)
	for quarter := range 4 {
		s.from(1056, 1248, quarter).room(pad.Style, octagon(168, 168, 24)...).floor(208, "FLAT22").below("SILVER2").tag(padTag)
	}
	lane := yard.part(1088, 1728, 1216, 1920).floor(0, "SLIME15")
	lane.part(1088, 1600, 1216, 1728).floor(-8, "FLAT22").below("LITEBLU4").tag(socketTag).light(240)
	s.put(shortLamp, 1056, 1664, 1248, 1664)
}

func dockOffices(s site) {
	style := sketch.Style{Ceiling: 144, Light: 176, FloorFlat: "FLOOR0_5", CeilingFlat: "CEIL3_5", Wall: "STARG3"}
	office := s.room(style, 1840, 768, 2304, 768, 2432, 896, 2432, 1280, 2304, 1408, 1840, 1408)
	office.door(plainDoor, 0, 1792, 960, 1840, 1088)
	office.window(40, 112, 1792, 1184, 1840, 1376)
	office.window(40, 112, 1792, 784, 1840, 896)
	well := office.part(octagon(2144, 1088, 160)...).floor(-16, "FLAT14").ceiling(176, "FLAT17").light(208).above("COMPSPAN")
	well.part(square(2144, 1088, 32)...).floor(24, "CONS1_1").below("SHAWN2")
	office.console("COMPSTA1", 2432, 960, 2456, 1216)
	s.panels("LITE3", 2432, 912, 2432, 944, 2432, 1232, 2432, 1264)
	s.post(zombieman, east, 2380, 1020, 2380, 1160)
	s.hide(shotgunGuy, south, 2220, 1340)
	s.reinforce(imp, west, 2280, 860)
	s.put(clip, 2220, 1088)
	s.put(medikit, 1890, 820)
	s.put(shells, 1900, 1130, 2020, 1360)
	s.put(techPillar, 2290, 1350, 2290, 820)
	s.put(gibs, 2020, 980)
	office.door(yellowDoor, 0, 2048, 720, 2176, 768)
	office.door(plainDoor, 0, 2048, 1408, 2176, 1456)
	s.sign("SGPUMPS", 118, 2176, 770, 2048, 770)
	s.sign("SGBARRAK", 118, 2048, 1406, 2176, 1406)
}

// dockBarracks climbs to a balcony over the yard, where the yellow card lies.
func dockBarracks(s site) {
	style := sketch.Style{Ceiling: 224, Light: 160, FloorFlat: "FLOOR0_2", CeilingFlat: "CEIL3_3", Wall: "STARTAN2"}
	hall := s.room(style, 1984, 1456, 2560, 1456, 2624, 1520, 2624, 1920, 2560, 1984, 1984, 1984)
	hall.lamps("CEIL3_4", 2112, 1600, 2368, 1600)
	for y := 1536; y < 1792; y += 96 {
		hall.part(2528, y, 2624, y+48).floor(24, "FLAT5_3").below("STEP5")
	}
	hall.stairs(eastWest, 2432, 1856, 2176, 1984, 16, 80)
	landing := hall.part(1984, 1792, 2176, 1984).floor(96, "FLOOR0_2").below("BROWN1")
	gallery := landing.part(1984, 1792, 1984, 1984, 1728, 1984, 1600, 1856, 1728, 1728, 1792, 1792).ceiling(208, "CEIL3_3").light(192)
	gallery.Lower = "STONE2"
	s.fence("MIDBARS3", 1600, 1856, 1728, 1728)
	s.ribs("SUPPORT3", 1984, 1560, 1984, 1700, 2600, 1790, 2392, 1456, 2200, 1456)
	s.panels("TEKBRON2", 2208, 1984, 2272, 1984, 2432, 1984, 2496, 1984)
	s.put(yellowCard, 1740, 1860)
	s.put(shells, 1860, 1940, 2570, 1610)
	s.put(armorBonus, 2570, 1560, 2570, 1656, 2570, 1752)
	s.put(floorLamp, 2030, 1500, 1960, 1956)
	s.post(imp, south, 2080, 1880)
	s.hide(zombieman, west, 2460, 1560, 2460, 1760)
	s.reinforce(shotgunGuy, east, 1840, 1860)

	// Taking the card lets these out.
	hall.shutter(barracksTag, 2240, 1440, 2368, 1456)
	s.room(style, 2240, 1416, 2320, 1416, 2448, 1288, 2624, 1288, 2624, 1440, 2240, 1440).ceiling(96, "CEIL3_3").light(128)
	hall.shutter(barracksTag, 2432, 1440, 2560, 1456)
	s.hide(demon, north, 2500, 1380)
	s.reinforce(imp, north, 2580, 1340)
	s.put(stimpack, 2580, 1400, 2030, 1830)
}

// dockCheckpoint leads to the east hall. Its demons are meant to chase the player into the next map.
func dockCheckpoint(s site) {
	style := sketch.Style{Ceiling: 160, Light: 160, FloorFlat: "FLOOR4_8", CeilingFlat: "CEIL3_5", Wall: "TEKGREN2"}
	s.room(style, 2048, 512, 2176, 720).ceiling(112, "CEIL3_5").light(144).special(flickers)
	post := s.room(style, bevelled(1984, 64, 2752, 512, 64)...)
	post.lamps("GRNLITE1", 2112, 256, 2560, 256)
	post.part(2304, 320, 2368, 512).floor(40, "FLAT23").below("SHAWN2")
	s.pillar("TEKGREN5", 2304, 256, 2368, 320)
	post.console("COMPSTA1", 2240, 40, 2496, 64)
	s.panels("TEKGREN3", 1984, 256, 1984, 320, 2432, 512, 2496, 512, 2624, 512, 2688, 512)
	s.hide(shotgunGuy, west, 2440, 440)
	s.hide(zombieman, north, 2100, 130, 2620, 160)
	s.reinforce(demon, west, 2680, 340)
	s.harden(chaingunner, west, 2690, 200)
	s.put(barrel, 2430, 200, 2030, 150)
	s.ribs("SUPPORT2", 2152, 64, 2560, 64, 2200, 488)
	s.put(medikit, 2410, 480)
	s.put(shellBox, 2250, 470)

	s.line(2624, 896, 2624, 768).Tag = pursuitTag
	s.sign("SGPUMPS", 124, 2496, 510, 2624, 510)

	post.hatch("TEKGREN4", 2752, 320, 2752, 256)
	post.part(2768, 192, 2912, 384).ceiling(96, "GRNLITE1").walls("TEKGREN1").light(192).special(isSecret)
	s.put(chaingun, 2840, 288)
	s.put(bulletBox, 2860, 340)
}
