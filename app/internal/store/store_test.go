package store

import (
	"errors"
	"slices"
	"strconv"
	"testing"
)

type memory struct {
	items map[string]string
	full  bool
}

func (m *memory) Get(key string) string { return m.items[key] }
func (m *memory) Remove(key string)     { delete(m.items, key) }

func (m *memory) Set(key, value string) error {
	if m.full && len(value) > len(m.items[key]) {
		return errors.New("full")
	}
	m.items[key] = value
	return nil
}

func TestUnreadableSavesAreSetAsideOnce(t *testing.T) {
	storage := &memory{items: map[string]string{}}
	for _, c := range []struct {
		text string
		want error
	}{{"{oops", ErrDamaged}, {`{"version":9}`, ErrNewer}} {
		storage.items[saveKey] = c.text
		if _, err := Open(storage).Reload(New()); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", c.text, err, c.want)
		}
		next := Open(storage)
		if _, err := next.Reload(New()); err != nil || next.Write(New()) != nil {
			t.Errorf("%s: the next start still has trouble: %v", c.text, err)
		}
	}
	if got := Open(storage).SetAside(); !slices.Equal(got, []string{"{oops", `{"version":9}`}) {
		t.Errorf("set aside: %q", got)
	}
}

func TestASaveWithNoRoomForItsCopyIsNotOverwritten(t *testing.T) {
	long := `{"version":2,"games":"` + string(slices.Repeat([]byte("x"), 1000)) + `"}`
	storage := &memory{items: map[string]string{saveKey: long}, full: true}
	s := Open(storage)
	if _, err := s.Reload(New()); !errors.Is(err, ErrNewer) || s.Write(New()) == nil || storage.items[saveKey] != long {
		t.Fatalf("%v; the save is now %.40s", err, storage.items[saveKey])
	}
	storage.full = false
	if err := s.Write(New()); err != nil || !slices.Equal(s.SetAside(), []string{long}) {
		t.Errorf("with room again: %v, %d set aside", err, len(s.SetAside()))
	}
}

func TestAFailedWriteLeavesTheSaveInMemoryAhead(t *testing.T) {
	storage := &memory{items: map[string]string{}}
	s := Open(storage)
	if err := s.Write(New()); err != nil {
		t.Fatal(err)
	}
	storage.full = true
	ahead := New().Solve("classic:4.1")
	if s.Write(ahead) == nil {
		t.Fatal("the write did not fail")
	}
	if got, err := s.Reload(ahead); err != nil || len(got.Solved) != 1 {
		t.Errorf("Reload went back to %+v, %v", got, err)
	}
}

func TestHistoryKeepsTheLastHundredGamesAndOneEmptyBoard(t *testing.T) {
	save := New()
	for i := range 150 {
		save = save.Put(Record{ID: "empty" + strconv.Itoa(i)}).Put(Record{ID: strconv.Itoa(i), Game: game(t, "classic:4")})
	}
	if n := len(save.Games); n != MaxGames+1 || save.Games[0].ID != "149" || save.Games[1].ID != "empty149" || save.Games[n-1].ID != "50" {
		t.Errorf("%d records, from %s to %s", n, save.Games[0].ID, save.Games[n-1].ID)
	}
	if text, _ := encode(save); text == "" {
		t.Error("a full history was not written")
	} else if _, err := decode(text); err != nil {
		t.Error(err)
	}
}
