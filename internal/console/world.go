package console

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/internal/spelling"
	"github.com/landmark/landmark/levels"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/systems"
)

// worldCommands change the game between tics.
func (c *Console) worldCommands() []Command {
	return []Command{
		{"map", "NAME [SKILL]", "Starts a new game there; the skill is from 1 to 5", c.newGame, first(c.mapNames)},
		{"changelevel", "MAP [LANDMARK]", "A classic exit to that map; with a landmark, a seamless one", c.changeLevel, c.mapsAndLandmarks},
		{"place", "X Y [ANGLE]", "Puts the player on the floor there, at rest, crossing no line", c.onPlayer(place), nil},
		{"spawn", "TYPE X Y [ANGLE]", "Makes a thing", c.onPlayer(spawn), first(func() []string { return kindNames(c.session.Content().Tables) })},
		{"god", "", "Turns invulnerability on or off", c.toggle("god", func(p *components.Player) *bool { return &p.God }), nil},
		{"noclip", "", "Turns walking through walls on or off", c.toggle("noclip", func(p *components.Player) *bool { return &p.NoClip }), nil},
		{"notarget", "", "Turns hiding from monsters on or off", c.toggle("notarget", func(p *components.Player) *bool { return &p.NoTarget }), nil},
		{"give", "all", "Gives every weapon and key, and full ammunition and armor", c.onPlayer(give), first(func() []string { return []string{"all"} })},
		{"kill", "", "The player dies", c.onPlayer(func(p presence, _ []string) error { p.level.Kill(p.body); return nil }), nil},
		{"set", "FLAG NUMBER", "Sets a flag of the playthrough", c.set, first(c.flagNames)},
		{"reload_mods", "", "Reads the mods again", func([]string) error { return c.session.Reload() }, nil},
	}
}

// presence is a player in a map.
type presence struct {
	*components.Player
	seat  int
	level *systems.Level
	body  *components.Thing
}

func (c *Console) presence(game *levels.Game) (presence, error) {
	world := game.Level().World
	p := presence{Player: &world.Players[c.seat], seat: c.seat, level: game.Level()}
	switch p.body = world.Thing(p.Thing); {
	case game.Stage() != levels.InMap:
		return p, errors.New("the game is between maps")
	case !p.InGame || p.body == nil:
		return p, fmt.Errorf("player %d is not in the game", c.seat+1)
	}
	return p, nil
}

func (c *Console) onPlayer(run func(presence, []string) error) func([]string) error {
	return func(args []string) error {
		return c.Edit(func(game *levels.Game) error {
			p, err := c.presence(game)
			if err != nil {
				return err
			}
			return run(p, args)
		})
	}
}

func (c *Console) newGame(args []string) error {
	if err := c.session.Prepare(); err != nil {
		return err
	}
	setup := c.Setup()
	setup.Map = strings.ToUpper(args[0])
	if game := c.session.Game(); game != nil && !c.session.Playing() {
		setup.Options.Skill = game.Playthrough().Options.Skill
	}
	if len(args) > 1 {
		skill, err := whole(args[1], 1, int(components.Nightmare)+1)
		if err != nil {
			return err
		}
		setup.Options.Skill = components.Skill(skill - 1)
	}
	return c.session.NewGame(setup)
}

func (c *Console) changeLevel(args []string) error {
	args = append(args, "")
	return c.Edit(func(game *levels.Game) error { return game.ChangeLevel(args[0], args[1]) })
}

func place(p presence, args []string) error {
	at, angle, err := spot(args, p.body.Angle)
	if err != nil {
		return err
	}
	p.level.Place(p.body, at.X, at.Y)
	p.body.Angle = angle
	return nil
}

func spawn(p presence, args []string) error {
	kind, found := p.level.KindNamed(strings.ToLower(args[0]))
	if !found {
		return spelling.Unknown("thing", args[0], kindNames(p.level.Tables))
	}
	at, angle, err := spot(args[1:], 0)
	if err != nil {
		return err
	}
	thing := p.level.Spawn(kind, at)
	if thing == nil {
		return errors.New("the map is full")
	}
	thing.Angle = angle
	return nil
}

// spot reads X Y [ANGLE].
func spot(args []string, otherwise fixed.Angle) (at fixed.Point, angle fixed.Angle, err error) {
	at.Z, angle = systems.OnFloor, otherwise
	if at.X, err = length(args[0]); err == nil {
		at.Y, err = length(args[1])
	}
	if err == nil && len(args) > 2 {
		var degrees fixed.Unit
		degrees, err = length(args[2])
		angle = fixed.Degrees(degrees)
	}
	return at, angle, err
}

func (c *Console) toggle(name string, of func(*components.Player) *bool) func([]string) error {
	return c.onPlayer(func(p presence, _ []string) error {
		on := of(p.Player)
		*on = !*on
		c.session.Say(name + map[bool]string{true: " on", false: " off"}[*on])
		return nil
	})
}

func give(p presence, args []string) error {
	if !strings.EqualFold(args[0], "all") {
		return fmt.Errorf(`%q: it gives only "all"; spawn a pickup for anything less`, args[0])
	}
	p.level.GiveAll(p.seat)
	return nil
}

func (c *Console) set(args []string) error {
	name := strings.ToLower(args[0])
	if !plainName.MatchString(name) {
		return fmt.Errorf("%q: a flag's name is letters, digits and _", args[0])
	}
	value, err := whole(args[1], math.MinInt32, math.MaxInt32)
	if err != nil {
		return err
	}
	return c.Edit(func(game *levels.Game) error {
		game.Level().SetFlag(name, int32(value))
		return nil
	})
}

func (c *Console) mapNames() []string { return c.session.Content().MapNames() }

func (c *Console) mapsAndLandmarks(given []string) (names []string) {
	if len(given) == 0 {
		return c.mapNames()
	}
	if game := c.session.Game(); game != nil && len(given) == 1 {
		for _, landmark := range game.Level().Def.Landmarks {
			names = append(names, landmark.Name)
		}
	}
	return names
}

func (c *Console) flagNames() []string {
	if game := c.session.Game(); game != nil {
		return slices.Collect(maps.Keys(game.Playthrough().Flags))
	}
	return nil
}

func kindNames(tables *defs.Tables) (names []string) {
	for i := 1; i < len(tables.Kinds); i++ {
		names = append(names, tables.Kinds[i].Name)
	}
	return names
}
