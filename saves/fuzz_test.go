package saves_test

import (
	"os"
	"testing"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/saves"
)

func FuzzDecodeWorld(f *testing.F) {
	f.Add(must(saves.NewCodec(oldTables).EncodeWorld(oldWorld())))
	f.Fuzz(func(t *testing.T, data []byte) {
		w, _, err := loadToday(data)
		if err != nil {
			refused(t, err, "save")
			return
		}
		again, dropped, err := loadToday(must(saves.NewCodec(newTables).EncodeWorld(w)))
		same(t, err, nil)
		same(t, dropped, nil)
		same(t, dump(again), dump(w))
	})
}

func FuzzDecodeValue(f *testing.F) {
	w, c := small.busy()
	f.Add(must(saves.EncodeValue(c, &w.Players[0])))
	f.Add(must(saves.EncodeValue(c, &w.Players[0].Gun)))
	f.Fuzz(func(t *testing.T, data []byte) {
		var player, again components.Player
		if _, err := saves.DecodeValue(c, data, &player); err != nil {
			refused(t, err, "damaged")
		}
		must(saves.DecodeValue(c, must(saves.EncodeValue(c, &player)), &again))
		same(t, again, player)
	})
}

func FuzzDecodeSave(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/version1.save")))
	f.Fuzz(func(t *testing.T, data []byte) {
		save, err := saves.DecodeSave(data)
		if err != nil {
			refused(t, err, "save")
			return
		}
		same(t, must(saves.DecodeSave(must(save.Encode()))), save)
	})
}

func FuzzDecodeDemo(f *testing.F) {
	for _, sample := range []string{"doom.lmp", "longtics.lmp", "version1.demo"} {
		f.Add(must(os.ReadFile("testdata/" + sample)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		demo, err := saves.DecodeDemo(data)
		if err != nil {
			refused(t, err, "demo")
			return
		}
		same(t, must(saves.DecodeDemo(must(demo.Encode()))), demo)
	})
}
