# The default safety policy: the rule for each `risk` that an entry can give its commands.
# A profile's own rules come before these. Only one that allows sets these aside.

parked_only: {above: 0, verdict: refuse}
ask_when_moving: {above: 0, verdict: confirm}
drivers_own: {speakers: [passenger, rear, third_row], above: 0, verdict: confirm, confirmed_by: driver}
releases_a_lock: {speakers: [rear, third_row], verdict: confirm, confirmed_by: driver}
