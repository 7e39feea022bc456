package compile

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/internal/tree"
)

func (c *compiler) checkTeams(n *tree.Node) {
	teams := c.t.Rules.Teams
	if len(teams) == 1 || len(teams) > components.MaxPlayers {
		c.fail(n, "there must be from 2 to %d teams", components.MaxPlayers)
	}
	for i, team := range teams {
		if team.Colour >= components.MaxPlayers {
			c.fail(n, "team %d: a colour must be from 0 to %d", i+1, components.MaxPlayers-1)
		}
		if team.Score != "" {
			c.checkName(n, team.Score)
		}
	}
}
