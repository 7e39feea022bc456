package dehacked

import (
	"strings"

	"github.com/landmark/landmark/mods/defs"
)

// A frame's subnumber is its letter, with a bit for full brightness (FF_FULLBRIGHT).
const (
	brightBit = 1 << 15
	letters   = 29
)

// edit changes one of Doom's states, and the copies that mods' things have of it.
func (p *Patcher) edit(n int32, change func(*defs.State)) {
	change(&p.t.States[n])
	for _, state := range p.copies[n] {
		change(state)
	}
}

func (p *Patcher) point(n int32, deed *defs.Deed) {
	p.loosen()
	p.edit(n, func(s *defs.State) { s.Deed = deed })
}

func (r *reader) frame(n int32) block {
	if !r.has(stateRows(), n) {
		return nil
	}
	return func(key, value string) {
		if change := r.frameChange(key, value); change != nil {
			r.edit(n, change)
		}
	}
}

func (r *reader) frameChange(key, value string) func(*defs.State) {
	var n int32
	var ok bool
	var change func(*defs.State)
	switch key {
	case "sprite number":
		r.loosen()
		n, ok = r.row(spriteRows(), key, value)
		change = func(s *defs.State) { s.Sprite = defs.SpriteID(n) }
	case "next frame":
		r.loosen()
		n, ok = r.row(stateRows(), key, value)
		change = func(s *defs.State) { s.Next = defs.StateID(n) }
	case "sprite subnumber":
		n, ok = r.number(key, value)
		ok = ok && r.has(numbering{what: "sprite subnumber", end: letters}, n&^brightBit)
		change = func(s *defs.State) { s.Frame, s.Bright = uint8(n), n&brightBit != 0 }
	case "duration":
		n, ok = r.number(key, value)
		change = func(s *defs.State) { s.Tics = n }
	case "unknown 1":
		n, ok = r.number(key, value)
		change = func(s *defs.State) { s.OffsetX = n }
	case "unknown 2":
		n, ok = r.number(key, value)
		change = func(s *defs.State) { s.OffsetY = n }
	case "action pointer": // an address in DOOM.EXE
	default:
		r.laterKey("frame", key)
	}
	if !ok {
		return nil
	}
	return change
}

// pointer begins "Pointer 12 (Frame 34)", which gives that frame the action of another.
func (r *reader) pointer(words []string) block {
	_, inside, _ := strings.Cut(strings.Join(words, " "), "(")
	inside, _, _ = strings.Cut(inside, ")")
	parts := strings.Fields(inside)
	if len(parts) != 2 {
		r.Skip("a pointer's block starts like Pointer 12 (Frame 34)")
		return nil
	}
	n, ok := r.row(stateRows(), "its frame", parts[1])
	if !ok {
		return nil
	}
	return func(key, value string) {
		if key != "codep frame" {
			r.Skip("a pointer has no %q", key)
		} else if from, ok := r.row(stateRows(), key, value); ok {
			r.point(n, r.deeds[from])
		}
	}
}

// namedPointer follows "Frame 34 = Chase", under [CODEPTR].
func (r *reader) namedPointer(key, value string) {
	number, isFrame := strings.CutPrefix(key, "frame")
	if !isFrame {
		r.Skip("a line under [CODEPTR] reads like Frame 34 = Chase")
		return
	}
	n, ok := r.row(stateRows(), "the frame", number)
	value, _, _ = strings.Cut(value, "#")
	value = strings.TrimSpace(value)
	name := strings.TrimPrefix(strings.ToLower(value), "a_")
	deed, known := r.pointers[name]
	switch port := portOfPointer(name); {
	case known, name == "null", len(r.pointers) == 0: // a tool that only reads content has no actions
	case port != "":
		r.Need(port, "the code pointer "+value)
	default:
		r.Skip("no code pointer is named %q", value)
		return
	}
	if ok {
		r.point(n, deed)
	}
}

func portOfPointer(name string) string {
	switch name {
	case "detonate", "mushroom", "die", "spawn", "turn", "face", "scratch", "playsound", "randomjump", "lineeffect",
		"fireoldbfg", "betaskullattack", "stop":
		return "MBF"
	case "spawnobject", "monsterprojectile", "monsterbulletattack", "monstermeleeattack", "radiusdamage", "noisealert",
		"healchase", "seektracer", "findtracer", "cleartracer", "addflags", "removeflags", "jumpifflagsset",
		"jumpifhealthbelow", "jumpiftargetinsight", "jumpiftargetcloser", "jumpiftracerinsight", "jumpiftracercloser",
		"weaponprojectile", "weaponbulletattack", "weaponmeleeattack", "weaponsound", "weaponalert", "weaponjump",
		"consumeammo", "checkammo", "refireto", "gunflashto":
		return "MBF21"
	}
	return ""
}
