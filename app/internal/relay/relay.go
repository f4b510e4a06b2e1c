// Package relay carries friends' links through an ntfy server, which keeps what
// is posted to a topic for some hours and streams it to whoever listens.
//
// Nothing here is told to send. A [Client] is told what each topic should hold,
// and posts whatever it does not hear there. So a failed post, a reload and a
// relay that has forgotten are all mended in the same way.
package relay

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

const (
	// maxText still fits in ntfy's 4,096 bytes when it is padded, sealed and in base 64.
	maxText = 2800

	catchUp  = time.Second      // for the kept messages, which follow the opening with nothing to mark their end
	patience = 10 * time.Second // for an opening, or for a post to be heard
	silence  = 2 * time.Minute  // ntfy sends a keepalive every 45 seconds

	firstPause, longestPause = time.Second, time.Minute
)

// A Trouble is why a friend may not have a move.
type Trouble int

// The troubles.
const (
	None Trouble = iota
	Down
	Busy
	TooLong
	Forgot // it has been posted again
)

// refusals are the troubles of HTTP's statuses. Any other failure is Down.
var refusals = map[int]Trouble{400: TooLong, 413: TooLong, 429: Busy}

// A Topic is what this device has last said to a friend.
type Topic struct {
	Text    string // empty if the friend has spoken since
	WasHeld bool   // the relay has had it before
}

// An Event is news from the stream of the topics.
type Event struct {
	Type string // "open", "keepalive", "message" or "error"
	Text string // of a message
}

// A Client keeps one stream open while it has topics, and none otherwise. It
// must be called, and called back, on one goroutine.
type Client struct {
	Listen  func(secrets []string, on func(Event)) (stop func())
	Post    func(secret, text string, done func(status int))
	After   func(time.Duration, func()) (stop func())
	Heard   func(text string)
	Changed func() // in IsLive or in a Trouble

	IsLive bool // the stream is open

	topics   map[string]Topic // by secret
	stream   *stream
	down     Trouble
	troubles map[string]Trouble // by text
	pause    time.Duration
}

// A stream is one connection. What comes late from an earlier one is dropped.
type stream struct {
	close, stopTimer      func()
	held                  map[string]bool // the texts heard on it
	isCaughtUp, isPosting bool
}

// Trouble says what stands in the way of a text, or of listening.
func (c *Client) Trouble(text string) Trouble { return cmp.Or(c.troubles[text], c.down) }

// Follow sets the topics.
func (c *Client) Follow(topics map[string]Topic) {
	before := c.topics
	c.topics = topics
	if !maps.EqualFunc(before, topics, func(Topic, Topic) bool { return true }) {
		c.connect()
	}
	c.post()
}

// Wake cuts a pause short, when the network or the person is back.
func (c *Client) Wake() {
	if c.down != None {
		c.connect()
	}
}

func (c *Client) connect() {
	s := c.hangUp()
	if len(c.topics) == 0 {
		c.down = None
		return
	}
	s.close = c.Listen(slices.Sorted(maps.Keys(c.topics)), func(e Event) {
		if s == c.stream {
			c.hear(e)
		}
	})
	c.expect(patience)
}

// hangUp ends the stream, and returns the next, which is not yet connected.
func (c *Client) hangUp() *stream {
	if c.stream == nil {
		c.troubles = map[string]Trouble{}
	} else {
		c.stream.close()
		c.stream.stopTimer()
	}
	c.IsLive, c.stream = false, &stream{close: func() {}, stopTimer: func() {}, held: map[string]bool{}}
	c.Changed()
	return c.stream
}

// after calls f later, if the stream is still the same.
func (c *Client) after(d time.Duration, f func()) (stop func()) {
	s := c.stream
	return c.After(d, func() {
		if s == c.stream {
			f()
		}
	})
}

// expect gives the stream up unless it says something in that time.
func (c *Client) expect(d time.Duration) {
	c.stream.stopTimer()
	c.stream.stopTimer = c.after(d, c.fail)
}

func (c *Client) fail() {
	c.down = Down
	c.hangUp()
	c.retry(c.connect)
}

func (c *Client) retry(f func()) {
	c.pause = min(max(2*c.pause, firstPause), longestPause)
	c.after(c.pause, f)
}

func (c *Client) hear(e Event) {
	s := c.stream
	c.expect(silence)
	switch e.Type {
	case "error":
		c.fail()
	case "open":
		c.IsLive, c.down = true, None
		c.Changed()
		c.after(catchUp, func() { s.isCaughtUp = true; c.post() })
	case "keepalive":
		c.pause = 0
	case "message":
		s.held[e.Text] = true
		c.Heard(e.Text)
	}
	c.post()
}

// post sends one text that the relay lacks. The next follows when that is done.
func (c *Client) post() {
	for secret, topic := range c.topics {
		s, text := c.stream, topic.Text
		if len(text) > maxText && c.troubles[text] != TooLong {
			c.troubles[text] = TooLong
			c.Changed()
		}
		isMissing := text != "" && !s.held[text] && (s.isCaughtUp || !topic.WasHeld)
		if !isMissing || len(text) > maxText || !c.IsLive || s.isPosting {
			continue
		}
		s.isPosting = true
		c.expect(patience)
		c.Post(secret, text, func(status int) {
			if s == c.stream {
				c.posted(topic, status)
			}
		})
	}
}

func (c *Client) posted(topic Topic, status int) {
	defer c.Changed()
	s := c.stream
	next := func() { s.isPosting = false; c.post() }
	if status != 200 {
		c.troubles[topic.Text] = cmp.Or(refusals[status], Down)
		c.expect(silence)
		c.retry(next)
		return
	}
	delete(c.troubles, topic.Text)
	if topic.WasHeld {
		c.troubles[topic.Text] = Forgot
	}
	s.held[topic.Text], c.pause = true, 0
	next()
}
