package plans

import (
	"bytes"
	"flag"
	"os"
	"testing"
)

var update = flag.Bool("update", false, "write the mod's WAD afresh")

func TestTheModHoldsTheMapsAsDrawn(t *testing.T) {
	const path = "../mod/station.wad"
	drawn, err := WAD()
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(path, drawn, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if kept, err := os.ReadFile(path); err != nil || !bytes.Equal(kept, drawn) {
		t.Errorf("%s is not what the plans draw (%v); run go test ./internal/station/plans -update", path, err)
	}
}
