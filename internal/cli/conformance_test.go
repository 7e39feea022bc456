package cli_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/landmark/landmark/systems"
)

const conformance = "../../testdata/conformance/"

type demoCase struct{ name, line, want string }

func demoCases() (cases []demoCase) {
	whole := strings.NewReplacer("wads/", conformance+"wads/", "demos/", conformance+"demos/")
	for row := range strings.Lines(string(must(os.ReadFile(conformance + "cases.tsv")))) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		cases = append(cases, demoCase{cells[0], whole.Replace(cells[1] + " -nodraw -trace - -timedemo " + cells[2]), cells[3] + " " + cells[4]})
	}
	return cases
}

func (c demoCase) replay(r *rig) {
	o := r.run(c.line, "")
	sum := sha256.Sum256([]byte(o.stdout))
	if got := fmt.Sprintf("%d %x", strings.Count(o.stdout, "\n"), sum[:16]); o.status != 0 || got != c.want {
		r.Errorf("landmark %s\nwant a trace of %s\ngot %s, and status %d\n%s", c.line, c.want, got, o.status, o.stderr)
	}
}

func TestConformanceDemosPlayAsInDoom(t *testing.T) {
	book := systems.NewRulebook()
	for i, c := range demoCases() {
		if testing.Short() && i%16 != 0 {
			continue
		}
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.replay(&rig{T: t, book: book})
		})
	}
}

func TestTwoGamesRunAtOnce(t *testing.T) {
	r := newRig(t)
	var games sync.WaitGroup
	for _, c := range demoCases()[:2] {
		games.Go(func() { c.replay(r) })
	}
	games.Wait()
}
