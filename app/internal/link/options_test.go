package link

import (
	"net/url"
	"strings"
	"testing"

	"tictactoe/engine"
)

// This is released: people have sent it.
const sharedLink = "#/play/classic:4?you=o&xname=Zo~C3~AB&oname=Mary~20Jo&counts=no&game=k3x9a"

func TestASharedLinkCarriesItsGameAndPlayers(t *testing.T) {
	want := Shared{Identity: "k3x9a", Names: [2]string{"Zoë", "Mary Jo"}, You: engine.O, Uncounted: true}
	if l, err := Parse(sharedLink); err != nil || l.Shared != want || l.String() != sharedLink {
		t.Errorf("got %+v, %v", l, err)
	}
	if l, err := Parse("#/play/classic?computer=x&level=MATCH"); err != nil || l.String() != "#/play/classic?computer=x&level=match" {
		t.Errorf("got %v, %v", l, err)
	}
}

func TestAnyNameSurvivesAChatApp(t *testing.T) {
	for _, name := range []string{"A&B=c?#", "100%", "~41", "Jr.", "a+b-c_d", "👍🏽", "李小龙", "شيرين"} {
		link := Link{HasGame: true, Shared: Shared{Identity: "a", Names: [2]string{name, name}}}
		for _, fragment := range []string{link.String(), url.QueryEscape(link.String()[1:])} {
			if l, err := Parse(fragment); err != nil || l.Shared != link.Shared {
				t.Errorf("%s opens as %+v, %v", fragment, l.Shared, err)
			}
		}
	}
	if l, _ := Parse("#/play/classic?xname=%E2%80%AEAnn&oname=~E2~80~8B&game=../x"); l.Shared != (Shared{Names: [2]string{"Ann", ""}}) {
		t.Errorf("got %+v", l.Shared)
	}
}

func TestWhatAChatAppLeavesAfterALinkDoesNoHarm(t *testing.T) {
	for _, fragment := range []string{sharedLink, "#/play/classic:4.0", "#/play/ultimate", "#/play/classic?computer=o&level=best", "#/puzzles/classic:4.1", "#/judge"} {
		for _, tail := range []string{
			".", "!!", "?", ",", ").", "%22", "%3E", "*", "_", "…", "%E3%80%82", "%F0%9F%98%80", "%E2%80%8E",
			"?fbclid=Ab_1-x", "&utm_source=chat&id=7&x=1", ".?utm_medium=100%", "#.Xy9", "?si=1).",
		} {
			if l, err := Parse(fragment + tail); err != nil || l.String() != fragment {
				t.Errorf("%s opens %v, %v", fragment+tail, l, err)
			}
		}
	}
}

func TestPastedLinksAndGames(t *testing.T) {
	for text, want := range map[string]string{
		"https://example.org/game/" + sharedLink:                       sharedLink,
		"Your turn! <https://example.org/" + sharedLink + ">\nSee you": sharedLink,
		"https://example.org/#%2Fplay%2Fclassic%3A4":                   "#/play/classic:4",
		"https://example.org/":                                         "#/",
	} {
		if l, err := Parse(Pasted(text)); err != nil || l.String() != want {
			t.Errorf("%q opens %v, %v", text, l, err)
		}
	}
	for _, text := range []string{"#/hello", strings.Repeat("#/play/classic", 1e5)} {
		if _, err := Parse(Pasted(text)); err == nil {
			t.Errorf("%.20q opens", text)
		}
	}
}

func FuzzPasted(f *testing.F) {
	f.Add("see https://example.org/" + sharedLink + ".")
	f.Fuzz(func(t *testing.T, text string) {
		if l, err := Parse(Pasted(text)); err == nil {
			if again, err := Parse(l.String()); err != nil || again.Shared != l.Shared || again.String() != l.String() {
				t.Errorf("%q was written as %v, which opens %v, %v", text, l, again, err)
			}
		}
	})
}
