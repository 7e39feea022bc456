package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/landmark/landmark/internal/cli"
)

func TestNewWritesAModThatPlays(t *testing.T) {
	r := newRig(t)
	r.succeed("new ~/mods/2nd-Try", "")
	r.contains(r.read("mods/2nd-Try/mod.toml"), `name = "mod_2nd_try"`)
	r.contains(r.play("-mod ~/mods/2nd-Try", "spawn zombieman 200 64; inspect").stderr, "fire_imp", "points 80")
	if schema := r.succeed("schema", "").stdout; !json.Valid([]byte(schema)) || strings.TrimSpace(schema) != r.read("mods/2nd-Try/schema.json") {
		t.Error("the mod's schema is not the one that the subcommand prints")
	}
	r.refuse(r.run("new ~/mods/2nd-Try", ""), cli.Failure, "not empty")
	r.write("mods/2nd-Try/more.toml", "\nthing.fire_imp.body.mass = 0")
	r.refuse(r.run("check -iwad freedoom2.wad -mod ~/mods/2nd-Try", ""), cli.Failure, "more.toml:2", "mass")
}

func TestAModThatOnlyAddsLeavesTracesUnchanged(t *testing.T) {
	r := newRig(t)
	r.write("more/mod.toml", `
		ammo.dart = { max = 9, start = 3 }
		item.gem.key = true
		weapon.blowpipe = { inherits = "pistol", ammo = "dart", fields.breath = 1 }
		line_special.spring = { number = 9000, by = "walk", steps = [{ do = "push", up = 9 }] }
		sector_special.trap = { number = 9000, by = "enter", who = "monster", steps = [{ do = "kill" }] }
		[thing.aardvark]
		inherits = "imp"
		editor_number = 15001
		body = { team = "red", pushable = true, stacks = true, friendly = true }
		on.touch = [{ do = "set", field = "other.monster.speed", to = "random(1, 9)" }]`)
	for i, c := range demoCases() {
		if i%12 == 0 {
			c.line = "-mod " + r.path("more") + " " + c.line
			c.replay(r)
		}
	}
}
