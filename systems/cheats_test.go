package systems_test

import (
	"slices"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

func (s *stage) cheat(word string) {
	s.t.Helper()
	i := slices.IndexFunc(s.Tables.Cheats, func(c defs.Cheat) bool { return c.Word == word })
	if i < 0 {
		s.t.Fatal("no cheat ", word)
	}
	s.hold(components.Command{Cheat: uint8(i + 1)}, 1)
}

func count[T comparable](list []T, value T) (n int) {
	for _, item := range list {
		if item == value {
			n++
		}
	}
	return n
}

func TestAGodIsHealedAndFearsOnlyATelefrag(t *testing.T) {
	s := start(t, hall())
	s.Damage(s.body, nil, 30)
	s.cheat("iddqd")
	s.Damage(s.body, nil, 999)
	want(t, "a god's health", s.player.Health, 100)
	s.cheat("iddqd")
	s.Damage(s.body, nil, 30)
	want(t, "a mortal's health", s.player.Health, 70)
	s.cheat("iddqd")
	s.Damage(s.body, nil, 10000)
	want(t, "life after a telefrag", s.player.Life, components.Dead)
}

func TestArmsComeWithOrWithoutKeys(t *testing.T) {
	s := start(t, hall())
	s.cheat("idchoppers")
	want(t, "weapons with the chainsaw", count(s.player.Weapons[:], true), 3)
	s.cheat("idfa")
	want(t, "weapons", count(s.player.Weapons[:], true), 9)
	want(t, "armor", s.player.Armor, 200)
	want(t, "keys", count(s.player.Items[:], 1), 0)
	for _, full := range []int32{200, 50, 300} {
		want(t, "a full load", slices.Contains(s.player.Ammo[:], full), true)
	}
	s.cheat("idkfa")
	want(t, "keys", count(s.player.Items[:], 1), 6)
}

func TestEitherWordLetsAPlayerThroughWalls(t *testing.T) {
	for word, through := range map[string]bool{"idclip": true, "idspispopd": true, "iddqd": false} {
		s := start(t, hall())
		s.cheat(word)
		s.hold(components.Command{Forward: -50}, 35)
		want(t, "behind the wall after "+word, s.body.X < 0, through)
	}
}

func TestBeholdTogglesEachPower(t *testing.T) {
	s := start(t, hall())
	none := s.player.Powers
	var seen []int
	for _, letter := range "vsiral" {
		s.cheat("idbehold" + string(letter))
		power := slices.IndexFunc(s.player.Powers[:], func(tics int32) bool { return tics > 0 })
		if power < 0 || slices.Contains(seen, power) {
			t.Errorf("%c gave the powers %v", letter, s.player.Powers)
		}
		seen = append(seen, power)
		s.cheat("idbehold" + string(letter))
		want(t, "powers after typing it again", s.player.Powers, none)
	}
}

func TestNobodyCheatsInADeathmatch(t *testing.T) {
	s := start(t, hall())
	s.World.Playthrough.Options.Mode = components.Deathmatch
	s.cheat("iddqd")
	want(t, "god", s.player.God, false)
}
