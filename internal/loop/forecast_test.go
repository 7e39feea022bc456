package loop

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/landmark/landmark/bsp"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/systems"
)

// BenchmarkRollback is what a wrong guess costs a guest that is 8 tics ahead, on the largest map of each
// Freedoom by sides and by things. Four players fight. The confirmed tic and the new one are counted too.
func BenchmarkRollback(b *testing.B) {
	for _, iwad := range []string{"freedoom1.wad", "freedoom2.wad"} {
		host := New(systems.NewRulebook(), mods.Options{IWAD: iwad})
		check(b, host.Prepare())
		largest := func(size func(*bsp.Map) int) string {
			return slices.MaxFunc(host.Content().MapNames(), func(x, y string) int {
				first, _ := host.Content().Map(x)
				second, _ := host.Content().Map(y)
				return size(first) - size(second)
			})
		}
		for _, name := range slices.Compact([]string{largest(func(m *bsp.Map) int { return len(m.Sides) }), largest(func(m *bsp.Map) int { return len(m.Things) })}) {
			b.Run(name, func(b *testing.B) { rollBack(b, host, name) })
		}
	}
}

func rollBack(b *testing.B, s *Session, mapName string) {
	s.SetRole(Alone, nil)
	check(b, s.NewGame(levels.Setup{
		Map: mapName, InGame: [components.MaxPlayers]bool{true, true, true, true}, Options: components.Options{Skill: components.Hard, Mode: components.Coop},
	}))
	save, err := s.Capture()
	check(b, err)
	s.SetRole(Guest, []int{1})
	check(b, s.Follow(save, 0))
	chance := rand.New(rand.NewPCG(1, 2))
	var commands components.Commands
	for range 9 {
		check(b, s.Predict(&commands))
	}
	for b.Loop() {
		for seat := range 4 {
			commands[seat] = components.Command{Forward: 50, Turn: int16(chance.IntN(4001) - 2000), Buttons: components.Buttons(chance.IntN(4))}
		}
		if s.Confirm(&commands); !s.forecast.wrong || s.Ahead() != 8 {
			b.Fatal("there is no rollback of 8 tics to time")
		}
		check(b, s.Predict(&commands))
	}
}
