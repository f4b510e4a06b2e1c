package hosting

import (
	"strings"
	"testing"
)

func TestThePolicyAllowsOnlyTheRelaysOrigin(t *testing.T) {
	for relay, want := range map[string]string{"": "'self' ", "https://ntfy.example.org:8443/under/here": "'self' https://ntfy.example.org:8443"} {
		if got := Policy("script", "style", relay); !strings.HasSuffix(got, "connect-src "+want) {
			t.Errorf("%q gives %s", relay, got)
		}
	}
}

func TestAnAddressIsAHostAndAPath(t *testing.T) {
	for _, bad := range []string{"ntfy.example.org", "https://", "https://*.example.org", "https://a.example; script-src *", "https://a.example?x=1", "https://me@a.example"} {
		if IsAddress(bad) {
			t.Errorf("%q is taken", bad)
		}
	}
}
