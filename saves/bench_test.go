package saves_test

import (
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/saves"
)

// largest has the counts of Freedoom's largest map, MAP12 of freedoom2.wad.
var largest = size{sectors: 1692, sides: 16985, lines: 10884, things: 693}

func BenchmarkTake(b *testing.B) {
	w, _ := largest.busy()
	var s saves.Snapshot
	for b.Loop() {
		s.Take(w.World)
	}
	b.ReportMetric(float64(s.Size()), "bytes")
}

func BenchmarkRestore(b *testing.B) {
	w, _ := largest.busy()
	var s saves.Snapshot
	s.Take(w.World)
	for b.Loop() {
		_ = s.Restore(w.World)
	}
}

func BenchmarkChecksum(b *testing.B) {
	w, _ := largest.busy()
	h := saves.NewHasher(components.TheMark.ID())
	for b.Loop() {
		h.World(w.World)
	}
}

func BenchmarkEncode(b *testing.B) {
	w, c := largest.busy()
	for b.Loop() {
		must((&saves.Save{Payload: must(c.EncodeWorld(w.World))}).Encode())
	}
}

func BenchmarkDecode(b *testing.B) {
	w, c := largest.busy()
	file := must((&saves.Save{Payload: must(c.EncodeWorld(w.World))}).Encode())
	for b.Loop() {
		must(c.DecodeWorld(must(saves.DecodeSave(file)).Payload, largest.empty(w.Registry()).World, lastOf(w)))
	}
}
