package relay

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// A bench is a Client with a relay and a clock that the test works by hand.
type bench struct {
	Client
	now             time.Duration
	timers          map[*func()]time.Duration
	say             func(Event) // on the open stream, if there is one
	status          int         // for each post
	openings, posts []time.Duration
}

func newBench() *bench {
	b := &bench{timers: map[*func()]time.Duration{}, status: 200}
	b.Changed, b.Heard = func() {}, func(string) {}
	b.After = func(d time.Duration, f func()) func() {
		b.timers[&f] = b.now + d
		return func() { delete(b.timers, &f) }
	}
	b.Listen = func(_ []string, on func(Event)) func() {
		b.say, b.openings = on, append(b.openings, b.now/time.Second)
		return func() { b.say = nil }
	}
	b.Post = func(_, text string, done func(int)) {
		b.posts = append(b.posts, b.now/time.Second)
		b.After(0, func() {
			if done(b.status); b.status == 200 {
				b.say(Event{"message", text})
			}
		})
	}
	return b
}

// wait lets that many seconds pass, and calls each in every one.
func (b *bench) wait(seconds int, each func()) {
	for range seconds {
		each()
		for isDue := true; isDue; {
			isDue = false
			for f, at := range b.timers {
				if at <= b.now {
					delete(b.timers, f)
					(*f)()
					isDue = true
				}
			}
		}
		b.now += time.Second
	}
}

func (b *bench) keepAlive() {
	if b.now/time.Second%45 == 44 {
		b.say(Event{Type: "keepalive"})
	}
}

func (b *bench) open(topic Topic) *bench {
	b.Follow(map[string]Topic{"secret": topic})
	b.say(Event{Type: "open"})
	return b
}

func TestAMoveIsOneRequestAndIdlenessNone(t *testing.T) {
	b := newBench().open(Topic{Text: "first"})
	b.wait(3600, b.keepAlive)
	b.Follow(map[string]Topic{"secret": {Text: "second"}})
	b.wait(3600, b.keepAlive)
	if b.Follow(nil); len(b.posts) != 2 || len(b.openings) != 1 || b.say != nil || b.IsLive {
		t.Errorf("posts at %d, openings at %d, live: %v", b.posts, b.openings, b.IsLive)
	}
}

func TestARefusedPostIsTriedAgainWithGrowingPauses(t *testing.T) {
	for status, want := range map[int]Trouble{0: Down, 429: Busy, 400: TooLong, 502: Down} {
		b := newBench()
		b.status = status
		b.open(Topic{Text: "move"}).wait(40, b.keepAlive)
		if got := b.Trouble("move"); got != want || !slices.Equal(b.posts, []time.Duration{0, 1, 3, 7, 15, 31}) {
			t.Errorf("status %d: trouble %d, posts at %d", status, got, b.posts)
		}
		b.status = 200
		if b.wait(200, b.keepAlive); b.Trouble("move") != None || len(b.posts) != 7 {
			t.Errorf("after status %d: trouble %d, posts at %d", status, b.Trouble("move"), b.posts)
		}
	}
}

func TestARelayThatIsDownIsTriedAtMostOnceAMinuteOrWhenWoken(t *testing.T) {
	b := newBench()
	b.Follow(map[string]Topic{"secret": {}})
	b.wait(250, func() {
		if b.say != nil {
			b.say(Event{Type: "error"})
		}
	})
	if b.Wake(); b.Trouble("") != Down || !slices.Equal(b.openings, []time.Duration{0, 1, 4, 9, 18, 35, 68, 129, 190, 250}) {
		t.Errorf("trouble %d, openings at %d", b.Trouble(""), b.openings)
	}
}

func TestASilentStreamIsGivenUp(t *testing.T) {
	b := newBench().open(Topic{})
	if b.wait(125, func() {}); b.IsLive || len(b.openings) != 2 {
		t.Errorf("live: %v, openings at %d", b.IsLive, b.openings)
	}
}

func TestOnlyWhatTheRelayHasForgottenIsPostedAgain(t *testing.T) {
	for kept, want := range map[string]Trouble{"move": None, "older": Forgot} {
		b := newBench().open(Topic{Text: "move", WasHeld: true})
		b.say(Event{"message", kept})
		if b.wait(5, b.keepAlive); b.Trouble("move") != want || (len(b.posts) == 1) != (want == Forgot) {
			t.Errorf("with %q kept: trouble %d, posts at %d", kept, b.Trouble("move"), b.posts)
		}
	}
}

func TestATextThatIsTooLongIsNeverPosted(t *testing.T) {
	text := strings.Repeat("x", maxText+1)
	b := newBench().open(Topic{Text: text})
	if b.wait(5, b.keepAlive); b.Trouble(text) != TooLong || len(b.posts) > 0 {
		t.Errorf("trouble %d, posts at %d", b.Trouble(text), b.posts)
	}
}
