"""The calls that stand for a fixed-point loop. See runtime/fixed_point.c.

    for trip in range(TRIPS()):         # once; checkpointed with the schedule "fixed_point"
        is_probe = IS_PROBE(trip)
        loop:                           # the user's; as a probe it takes one whole step, whatever its tests say
            STATE(array, bytes, reduction, most_passes, control)
            ...

A derivative runs a second trip, and differentiates only that.
"""

TRIPS = "__cotan_fixed_point_trips"
IS_PROBE = "__cotan_fixed_point_is_probe"
STATE = "__cotan_fixed_point_state"
WATCH = "__cotan_fixed_point_watch"
SCHEDULE, SCHEDULE_NUMBER = "fixed_point", -1
