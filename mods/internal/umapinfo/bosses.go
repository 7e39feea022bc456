package umapinfo

import (
	"fmt"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/defs"
)

// bossAction follows "bossaction = Fatso, 23, 666": a kind, a line special and a tag. The first replaces Doom's own.
func (e *edit) bossAction(f field) bool {
	if f.values[0].is("clear") {
		e.m.Bosses = nil
		return true
	}
	var special, tag int
	if !e.count(f, 3) || !e.number(f.values[1], &special) || !e.number(f.values[2], &tag) {
		return false
	}
	class := strings.ToLower(f.values[0].text)
	kind := slices.Index(strings.Fields(classes), class) + 1
	switch {
	case strings.HasPrefix(class, "deh_actor_"):
		e.Need("DEHEXTRA", "the thing "+f.values[0].text)
	case kind == 0:
		e.Skip("no thing is named %v; the names are ZDoom's, such as BaronOfHell", f.values[0])
	case special >= len(e.t.LineSpecials) || e.t.LineSpecials[special] == nil:
		e.Need("Boom", fmt.Sprint("line special ", special))
	case tag == 0 && !isExit(special):
		e.Skip("only an exit may do without a tag")
	default:
		if !e.given[f.key] {
			e.m.Bosses = nil
		}
		e.m.Bosses = append(e.m.Bosses, defs.Boss{Type: defs.KindID(kind), Tag: int32(tag), Steps: e.t.LineSpecials[special].Steps})
		return true
	}
	return false
}

func isExit(special int) bool {
	return special == 11 || special == 51 || special == 52 || special == 124
}

// classes is ZDoom's name for each of Doom's things, in DeHackEd's order.
const classes = `
doomplayer zombieman shotgunguy archvile archvilefire revenant revenanttracer revenanttracersmoke fatso fatshot
chaingunguy doomimp demon spectre cacodemon baronofhell baronball hellknight lostsoul spidermastermind
arachnotron cyberdemon painelemental wolfensteinss commanderkeen bossbrain bosseye bosstarget spawnshot spawnfire
explosivebarrel doomimpball cacodemonball rocket plasmaball bfgball arachnotronplasma bulletpuff blood teleportfog
itemfog teleportdest bfgextra greenarmor bluearmor healthbonus armorbonus bluecard redcard yellowcard
yellowskull redskull blueskull stimpack medikit soulsphere invulnerabilitysphere berserk blursphere radsuit
allmap infrared megasphere clip clipbox rocketammo rocketbox cell cellpack shell
shellbox backpack bfg9000 chaingun chainsaw rocketlauncher plasmarifle shotgun supershotgun techlamp
techlamp2 column tallgreencolumn shortgreencolumn tallredcolumn shortredcolumn skullcolumn heartcolumn evileye floatingskull
torchtree bluetorch greentorch redtorch shortbluetorch shortgreentorch shortredtorch stalagtite techpillar candlestick
candelabra bloodytwitch meat2 meat3 meat4 meat5 nonsolidmeat2 nonsolidmeat4 nonsolidmeat3 nonsolidmeat5
nonsolidtwitch deadcacodemon deadmarine deadzombieman deaddemon deadlostsoul deaddoomimp deadshotgunguy gibbedmarine gibbedmarineextra
headsonastick gibs headonastick headcandles deadstick livestick bigtree burningbarrel hangnoguts hangbnobrain
hangtlookingdown hangtskull hangtlookingup hangtnobrain colongibs smallbloodpool brainstem`
