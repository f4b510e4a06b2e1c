package session

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/relay"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/friend"
	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
)

// send hands over the link for the friend, and returns the opening of it.
func (b *tab) send() Navigate {
	shared := effectsOf[activity.ShareLink](b.do(friend.Send{}))[0]
	b.do(Shared{Link: shared, Copied: true})
	return Navigate{Fragment: shared.Fragment}
}

func (b *tab) begin(name string) *tab { return b.do(friend.SetName{Name: name}, friend.Begin{}) }

// twoFriends has Ann invite Bo to an empty board.
func twoFriends(t *testing.T) (ann, bo *tab) {
	ann, bo = twoDevices(t)
	return ann, bo.do(ann.do(Navigate{Fragment: "#/friend"}).begin("Ann").send()).begin("Bo")
}

// exchange has the two play in turn, each sending every move.
func exchange(first, second *tab, cells ...int) {
	for _, cell := range cells {
		second.do(first.play(cell).send())
		first, second = second, first
	}
}

// score is the one on screen: X's wins, the ties, and O's wins.
func (b *tab) score() string {
	s := b.Screen().Strip.(scene.Score)
	return fmt.Sprint(s.X.Wins, s.Ties, s.O.Wins)
}

func (b *tab) stands(score string) *tab {
	b.t.Helper()
	if b.score() != score {
		b.t.Fatalf("the score is %s, want %s", b.score(), score)
	}
	return b
}

// offers checks the label of the button that stands out, or that none does.
func (b *tab) offers(label string) *tab {
	b.t.Helper()
	var primary string
	for _, c := range b.Screen().Controls {
		if c.Primary {
			primary += c.Label.String()
		}
	}
	if primary != label {
		b.t.Fatalf("%q stands out, want %q", primary, label)
	}
	return b
}

func (b *tab) withRelay() *tab {
	b.Relay = activity.Relay{
		URL: "https://relay.example", NewSecret: func() string { return strings.Repeat("ab", 32) }, Trouble: func(string) relay.Trouble { return relay.None },
	}
	return b
}

func TestAFriendsScreenIsInOneOfThreeStates(t *testing.T) {
	ann, bo := twoFriends(t)
	bo.play(0).shows("classic", "Waiting for Ann")
	ann.shows("classic", "Your turn").play(4, 5).shows("classic:4", "Now send it")
	bo.do(ann.do(friend.Undo{}).play(0).send()).shows("classic:0", "Your turn").offers("")
	ann.do(bo.play(3).offers("Send move").send()).play(1).send()
	ann.do(friend.Undo{}).play(2).reload().shows("classic:0.3.1", "Waiting for Bo").offers("")
}

func TestAFriendLeavesThePlayersAtHomeAlone(t *testing.T) {
	ann, bo := twoDevices(t)
	bo.named("Cy", "Di").play(0, 3, 1, 4, 2).do(ann.do(Navigate{Fragment: "#/friend"}, friend.SetStarter{They: true}).begin("Ann").send()).begin("Bo")
	exchange(bo, ann, 8, 0, 7, 1, 6)
	ann.shows("classic-o:8.0.7.1.6", "Bo wins!").stands("0 0 1")
	bo.stands("0 0 1").do(activity.Go{}).shows("classic:0.3.1.4.2", "Cy wins!").scores(1, 0, 0)
	if len(bo.Save.Scores()) != 1 || len(ann.Save.Scores()) != 0 {
		t.Errorf("the scores at home are %v and %v", bo.Save.Scores(), ann.Save.Scores())
	}
}

func TestTheEndingIsSentWithItsPictureOrItsResultComesWithTheRematch(t *testing.T) {
	ann, bo := twoFriends(t)
	exchange(ann, bo, 0, 3, 1, 4)
	ann.play(2).shows("classic:0.3.1.4.2", "You win!").offers("Send move")
	if newGame := ann.Screen().Controls[2]; !newGame.Off {
		t.Errorf("%v can be pressed before the ending is sent", newGame.Label)
	}
	ann.do(friend.NewGame{Rules: engine.Misere}).shows("classic:0.3.1.4.2", "You win!")
	if got := effectsOf[activity.ShareLink](ann.do(friend.Send{}))[0].Message; !strings.HasSuffix(got, "\n❌❌❌\n⭕⭕⬜\n⬜⬜⬜\n") {
		t.Errorf("the message is %q", got)
	}
	ann.send() // and lost on the way
	bo.do(ann.do(friend.NewGame{}).send()).shows("classic-o", "Your turn").says("Ann won the last game").stands("1 0 0")
	ann.stands("1 0 0")
}

func TestALateLinkOrOnesOwnChangesNothing(t *testing.T) {
	ann, bo := twoFriends(t)
	first := ann.play(0).send()
	exchange(bo.do(first, first), ann, 3, 1)
	bo.do(first).shows("classic:0.3.1", "Your turn").says("from earlier")
	ann.do(first).shows("classic:0.3.1", "Waiting for Bo").says("your own link")
}

func TestALinkAddsOnlyItsSendersMove(t *testing.T) {
	for _, forged := range []string{"classic:0.3.1.4.2?", "classic:0.3.1.4?", "classic:0.4.1?", "classic:8.3.1?", "classic-o?results=x&", "classic-o?results=t&", "misere:0.3.1?"} {
		ann, bo := twoFriends(t)
		exchange(ann, bo, 0, 3)
		bo.do(Navigate{Fragment: strings.Replace(ann.play(1).send().Fragment, "classic:0.3.1?", forged, 1)})
		bo.shows("classic:0.3", "Waiting for Ann").says("do not fit").stands("0 0 0")
	}
}

func TestALinkThatIsNotTheFriendsWholeSeatsNobody(t *testing.T) {
	ann, bo := twoFriends(t)
	invitation := ann.play(0).send()
	exchange(bo.do(invitation), ann, 3)
	last := ann.play(1).send()
	for cut := len(last.Fragment) - 1; cut > strings.Index(last.Fragment, "you=o")+4; cut-- {
		bo.do(Navigate{Fragment: last.Fragment[:cut]}).says("a part of it is missing")
	}
	cy := openIn(t, storetest.NewDevice(), nil, Start{Fragment: last.Fragment}).begin("Cy")
	ann.do(cy.play(4).send()).shows("classic:0.3.1", "Waiting for Bo").says("from Cy")
	if ann.do(friend.Remove{}, last); len(ann.Save.Friends) != 0 || len(bo.Save.Friends) != 1 {
		t.Errorf("Ann has the friends %v, and Bo %v", ann.Save.Friends, bo.Save.Friends)
	}
}

func TestWhoeverStartsChoosesTheRules(t *testing.T) {
	ann, bo := twoFriends(t)
	exchange(ann, bo, 0, 3, 1, 4, 2)
	hers, his := ann.do(friend.NewGame{Rules: engine.Misere}).send(), bo.do(friend.NewGame{Rules: engine.Ultimate}).send()
	ann.do(his).shows("ultimate-o", "Waiting for Bo")
	bo.do(hers).shows("ultimate-o", "Your turn")
}

func TestAFriendWithoutTheRelayIsSentLinks(t *testing.T) {
	ann, bo := twoDevices(t)
	bo.do(ann.withRelay().do(Navigate{Fragment: "#/friend"}).begin("Ann").play(0).send()).begin("Bo")
	ann.do(bo.play(3).send()).play(1).offers("Send move")
}

func TestWhoeverLeavesAGameLosesIt(t *testing.T) {
	ann, bo := twoFriends(t)
	exchange(ann, bo, 0, 3, 1)
	ann.do(friend.NewGame{GiveUp: true}).shows("classic:0.3.1", "Waiting for Bo")
	ann.do(bo.do(friend.NewGame{}).stands("0 0 0").do(friend.NewGame{GiveUp: true}).play(4).send()).stands("1 0 0")
}

func TestGamesThatWaitAreCountedInTheTitleAndTheHeader(t *testing.T) {
	ann, bo := twoFriends(t)
	screen := bo.do(ann.play(0).send()).another().Screen()
	if title, news := screen.Title.String(), screen.Aside.Opponents[2].Detail.String(); title != "(1) Tiko Tic-tac-toe" || news != "1 game waits for your move" {
		t.Errorf("the title is %q, and the header says %q", title, news)
	}
}

func TestAReleasedLinkWithASeatCarriesOnWithAFriend(t *testing.T) {
	const released = "#/play/classic:%s?xname=Ann&oname=Bo&you=o&game=k3j9x"
	bo := open(t, fmt.Sprintf(released, "0.3.1")).shows("classic:0.3.1", "Your turn")
	if got := bo.play(4).send().Fragment; got != "#/play/classic:0.3.1.4?you=x&oname=Bo&game=k3j9x" {
		t.Errorf("the reply is %s", got)
	}
	bo.do(Navigate{Fragment: fmt.Sprintf(released, "0.3.1.4.2")}).shows("classic:0.3.1.4.2", "Ann wins!").stands("1 0 0")
}

func TestTheRelayIsAskedOnlyAfterConsentAndWhileAGameWaits(t *testing.T) {
	ann, bo := twoDevices(t)
	bo.withRelay().Save.Settings.Name = "Bo"
	invitation := ann.withRelay().do(Navigate{Fragment: "#/friend"}).begin("Ann").play(0).send()
	if bo.do(invitation); len(bo.Topics()) > 0 || !strings.Contains(fmt.Sprint(bo.Screen().Page), "relay.example") {
		t.Fatalf("before Accept it follows %v, and shows %v", bo.Topics(), bo.Screen().Page)
	}
	if len(bo.begin("Bo").Topics()) != 1 || len(bo.do(activity.Go{}).Topics()) != 0 || len(ann.do(activity.Go{}).Topics()) != 1 {
		t.Errorf("at home, Bo follows %v and Ann %v", bo.Topics(), ann.Topics())
	}
	if linksOnly := open(t, invitation.Fragment).begin("Cy"); len(linksOnly.withRelay().Topics()) > 0 {
		t.Error("a link has brought a relay that nobody agreed to")
	}
}

func TestWhoeverInvitedHearsThatTheFriendHasJoined(t *testing.T) {
	ann, bo := twoDevices(t)
	bo.withRelay().do(ann.withRelay().do(Navigate{Fragment: "#/friend"}).begin("Ann").send()).begin("Bo")
	for _, topic := range bo.Topics() {
		ann.do(activity.Heard{Text: topic.Text})
	}
	ann.says("Bo has joined.")
}

// TestWalksOfTwoFriends holds that the two never disagree and never stall, though
// links and messages are lost, late and doubled.
func TestWalksOfTwoFriends(t *testing.T) {
	for seed := range *walks {
		random := rand.New(rand.NewPCG(uint64(seed), 2))
		ann, bo := twoDevices(t)
		if seed%2 == 0 {
			ann.withRelay()
			bo.withRelay()
		}
		bo.do(ann.do(Navigate{Fragment: "#/friend"}).begin("Ann").send()).begin("Bo")
		tabs, sent := []*tab{ann, bo}, []string{ann.send().Fragment}
		for step := 0; step < 400 || step < 4000 && tabs[0].score() == "0 0 0"; step++ {
			i := random.IntN(2)
			b, old := tabs[i], pick(random, sent[max(len(sent)-pick(random, 1, 2, 99), 0):]...)
			switch legal, n := b.shown().Position().Legal(), random.IntN(100); {
			case n < 35 && len(legal) > 0:
				b.play(pick(random, legal...))
			case n < 45:
				b.do(pick[scene.Action](random, friend.Undo{}, friend.NewGame{}, friend.NewGame{}, friend.NewGame{GiveUp: n == 44}))
			case n < 65:
				sent = append(sent, b.send().Fragment)
			case n < 80:
				b.do(Navigate{Fragment: old})
			case n < 97:
				for _, topic := range b.Topics() {
					sent = append(sent, cmp.Or(topic.Text, old))
				}
				b.do(activity.Heard{Text: old})
			default:
				tabs[i] = b.reload()
				tabs[i].Relay = b.Relay
			}
			if b.page != link.Friend || b.notice.Warning {
				t.Fatalf("seed %d: %s shows %q", seed, b.address(), b.detail())
			}
		}
		ann, bo = tabs[0], tabs[1]
		ann.do(bo.do(ann.send()).send())
		isOver := ann.shown().Position().Result() != engine.Playing
		canMove := slices.ContainsFunc(tabs, func(b *tab) bool { return b.Screen().Board.Live })
		if ann.score() != bo.score() || ann.score() == "0 0 0" || ann.shown().String() != bo.shown().String() || isOver == canMove {
			t.Fatalf("seed %d: Ann has %v at %s, and Bo %v at %s", seed, ann.shown(), ann.score(), bo.shown(), bo.score())
		}
	}
}
