# Commands as signals. The key is a target, or `ac_mode.MODE`; what has no entry is not mappable.
#
#   name    a VSS path or a VHAL property. In a path, {row}, {side}, {station} and {end} stand for the place.
#   area    the table of area ids, for a property that has areas
#   at      the only places that it is for
#   zones   the only spoken zones that it is for; `none` is none spoken
#   values  the value for each action that has no amount
#   span    for amounts: the values at nothing (off, shut) and at the most; or `own`, for the command's own number
#   steps   the lowest and highest value, where up and down move it by one
#   beyond  the far end of the values, past nothing, that mean something else: a tilt, or cooling and not heating
#   rests   it can stand at nothing, although the target has no `off`
#   ties    it takes one area that joins all the seats
#   whole   false for a signal that holds a fraction
#   flags   modes that are asked for together are OR'ed
#
# A signal with no place in it is for the whole car, so it never stands for a command that names a part of the car.

vss:
  temperature: [{name: "Vehicle.Cabin.HVAC.Station.{row}.{station}.Temperature", span: own, whole: false}]
  fan: [{name: "Vehicle.Cabin.HVAC.Station.{row}.{station}.FanSpeed", span: [0, 100], rests: true}]
  ac_mode.cool: &conditioning [{name: Vehicle.Cabin.HVAC.IsAirConditioningActive, values: &switch {"on": true, "off": false}}]
  ac_mode.compressor: *conditioning
  ac_mode.recirculate: [{name: Vehicle.Cabin.HVAC.IsRecirculationActive, values: *switch}]
  ac_mode.fresh_air: [{name: Vehicle.Cabin.HVAC.IsRecirculationActive, values: &inverse {"on": false, "off": true}}]
  ac_mode.defrost: [{name: "Vehicle.Cabin.HVAC.Is{end}DefrosterActive", values: *switch}]
  ac_mode.face: [{name: &airstream "Vehicle.Cabin.HVAC.Station.{row}.{station}.AirDistribution", values: {"on": MIDDLE}, flags: true}]
  ac_mode.feet: [{name: *airstream, values: {"on": DOWN}, flags: true}]
  ac_mode.windshield: [{name: *airstream, values: {"on": UP}, flags: true}]
  window: [{name: "Vehicle.Cabin.Door.{row}.{side}.Window.Position", span: [0, 100]}, {name: "Vehicle.Cabin.Door.{row}.{side}.Window.Switch", values: &halt {stop: INACTIVE}}]
  # The sunroof's Position is a sensor.
  sunroof:
    - {name: Vehicle.Cabin.Sunroof.Switch, zones: [none, front], values: {open: ONE_SHOT_OPEN, close: ONE_SHOT_CLOSE, tilt: TILT_UP}}
    - {name: Vehicle.Cabin.Sunroof.Switch, zones: [none, front, all], values: *halt}
  # A shade at position 0 is open. 后排遮阳帘 may be the roof's, the doors' or the rear window's, so it is none of them.
  sunshade:
    - {name: Vehicle.Cabin.Sunroof.Shade.Position, zones: [none], span: [100, 0]}
    - name: "Vehicle.Cabin.Door.{row}.{side}.Shade.Position"
      at: &two_rows [driver, passenger, rear_left, rear_right]
      zones: [driver, passenger, rear_left, rear_right, left, right, speaker]
      span: [100, 0]
    - {name: Vehicle.Cabin.Sunroof.Shade.Switch, zones: [none, all, front, rear], values: *halt}
    - {name: Vehicle.Cabin.RearShade.Switch, zones: [none, all, rear], values: *halt}
    - {name: "Vehicle.Cabin.Door.{row}.{side}.Shade.Switch", at: *two_rows, values: *halt}
  door:
    - {name: "Vehicle.Cabin.Door.{row}.{side}.IsOpen", values: &lid {open: true, close: false}}
    - {name: "Vehicle.Cabin.Door.{row}.{side}.Switch", values: *halt}
  trunk: [{name: Vehicle.Body.Trunk.Rear.IsOpen, values: *lid}, {name: Vehicle.Body.Trunk.Rear.Switch, values: *halt}]
  frunk: [{name: Vehicle.Body.Trunk.Front.IsOpen, values: *lid}, {name: Vehicle.Body.Trunk.Front.Switch, values: *halt}]
  charge_port: [{name: Vehicle.Powertrain.TractionBattery.Charging.ChargingPort.AnyPosition.IsFlapOpen, values: *lid}]
  fuel_cap: [{name: Vehicle.Powertrain.FuelSystem.IsFuelPortFlapOpen, values: *lid}]
  mirror: [{name: "Vehicle.Body.Mirrors.{side}.IsFolded", values: &fold {open: false, close: true}}]
  door_lock: [{name: "Vehicle.Cabin.Door.{row}.{side}.IsLocked", values: *switch}]
  seat_heat: [{name: &seat "Vehicle.Cabin.Seat.{row}.{side}.HeatingCooling", at: *two_rows, span: [0, 100], beyond: -100}]
  seat_vent: [{name: *seat, at: *two_rows, span: [0, -100], beyond: 100}]
  seat_massage: [{name: "Vehicle.Cabin.Seat.{row}.{side}.Massage.Level", at: *two_rows, span: [0, 100]}]
  wheel_heat: [{name: Vehicle.Chassis.SteeringWheel.HeatingCooling, values: {"on": 100, "off": 0}}]
  mirror_heat:
    - {name: Vehicle.Body.Mirrors.DriverSide.IsHeatingOn, values: *switch}
    - {name: Vehicle.Body.Mirrors.PassengerSide.IsHeatingOn, values: *switch}
  headlight: [{name: Vehicle.Body.Lights.LightSwitch, values: {"on": BEAM, "off": "OFF"}}]
  low_beam: [{name: Vehicle.Body.Lights.Beam.Low.IsOn, values: *switch}]
  high_beam: [{name: Vehicle.Body.Lights.Beam.High.IsOn, values: *switch}]
  fog_light: [{name: "Vehicle.Body.Lights.Fog.{end}.IsOn", values: *switch}]
  position_light: [{name: Vehicle.Body.Lights.Parking.IsOn, values: *switch}]
  daytime_light: [{name: Vehicle.Body.Lights.Running.IsOn, values: *switch}]
  hazard_light: [{name: Vehicle.Body.Lights.Hazard.IsSignaling, values: *switch}]
  ambient_light: [{name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.IsLightOn", at: *two_rows, values: *switch}]
  reading_light: [{name: "Vehicle.Cabin.Light.Spotlight.{row}.{side}.IsLightOn", values: *switch}]
  cabin_light: [{name: Vehicle.Cabin.Light.IsDomeOn, values: *switch}]
  wiper: [{name: "Vehicle.Body.Windshield.{end}.Wiping.Mode", values: {"on": SLOW, "off": "OFF"}}]
  music: [{name: Vehicle.Cabin.Infotainment.Media.Action, values: {play: PLAY, next: SKIP_FORWARD, previous: SKIP_BACKWARD}}]
  volume: [{name: Vehicle.Cabin.Infotainment.Media.Volume, span: [0, 100]}]

# Daytime lights are a position of HEADLIGHTS_SWITCH, which would put the headlights out, so they have no entry.
vhal:
  ac: [{name: HVAC_POWER_ON, area: seat, values: *switch}]
  temperature: [{name: HVAC_TEMPERATURE_SET, area: seat, span: own, whole: false}]
  fan: [{name: HVAC_FAN_SPEED, area: seat, span: own}]
  ac_mode.cool: &compressor [{name: HVAC_AC_ON, area: seat, values: *switch}]
  ac_mode.compressor: *compressor
  ac_mode.max_cool: [{name: HVAC_MAX_AC_ON, area: seat, values: *switch}]
  ac_mode.auto: [{name: HVAC_AUTO_ON, area: seat, values: *switch}]
  ac_mode.sync: [{name: HVAC_DUAL_ON, area: seat, ties: true, values: *switch}]
  ac_mode.recirculate: [{name: HVAC_RECIRC_ON, area: seat, values: *switch}]
  ac_mode.fresh_air: [{name: HVAC_RECIRC_ON, area: seat, values: *inverse}]
  ac_mode.defrost: [{name: HVAC_DEFROSTER, area: window, values: *switch}]
  ac_mode.face: [{name: HVAC_FAN_DIRECTION, area: seat, values: {"on": 1}, flags: true}]
  ac_mode.feet: [{name: HVAC_FAN_DIRECTION, area: seat, values: {"on": 2}, flags: true}]
  ac_mode.windshield: [{name: HVAC_FAN_DIRECTION, area: seat, values: {"on": 4}, flags: true}]
  window: [{name: WINDOW_POS, area: window, span: [0, 10]}, {name: WINDOW_MOVE, area: window, values: &still {stop: 0}}]
  sunroof:
    - {name: WINDOW_POS, area: roof, span: [0, 10], beyond: -10, values: {tilt: -10}}
    - {name: WINDOW_MOVE, area: roof, values: *still}
  door: [{name: DOOR_POS, area: door, span: [0, 1]}, {name: DOOR_MOVE, area: door, values: *still}]
  trunk: [{name: DOOR_POS, area: trunk, span: [0, 1]}, {name: DOOR_MOVE, area: trunk, values: *still}]
  frunk: [{name: DOOR_POS, area: hood, span: [0, 1]}, {name: DOOR_MOVE, area: hood, values: *still}]
  charge_port: [{name: EV_CHARGE_PORT_OPEN, values: *lid}]
  fuel_cap: [{name: FUEL_DOOR_OPEN, values: *lid}]
  mirror: [{name: MIRROR_FOLD, values: *fold}]
  door_lock: [{name: DOOR_LOCK, area: door, values: *switch}]
  child_lock: [{name: DOOR_CHILD_LOCK_ENABLED, area: door, values: *switch}]
  seat_heat: [{name: HVAC_SEAT_TEMPERATURE, area: seat, span: own, beyond: own}]
  seat_vent: [{name: HVAC_SEAT_VENTILATION, area: seat, span: own}]
  wheel_heat: [{name: HVAC_STEERING_WHEEL_HEAT, values: &one {"on": 1, "off": 0}}]
  mirror_heat: [{name: HVAC_SIDE_MIRROR_HEAT, area: mirrors, values: *one}]
  headlight: &headlights [{name: HEADLIGHTS_SWITCH, values: *one}]
  low_beam: *headlights
  high_beam: [{name: HIGH_BEAM_LIGHTS_SWITCH, values: *one}]
  fog_light:
    - {name: FRONT_FOG_LIGHTS_SWITCH, at: [front], values: *one}
    - {name: REAR_FOG_LIGHTS_SWITCH, at: [rear], values: *one}
  hazard_light: [{name: HAZARD_LIGHTS_SWITCH, values: *one}]
  reading_light: [{name: READING_LIGHTS_SWITCH, area: seat, values: *one}]
  cabin_light: [{name: CABIN_LIGHTS_SWITCH, values: *one}]
  wiper: [{name: WINDSHIELD_WIPERS_SWITCH, area: window, values: {"on": 8, "off": 1}, steps: [3, 12]}]

# The fan directions that VHAL defines.
flags: [1, 2, 3, 4, 6]

properties:
  HVAC_POWER_ON: 0x15200510
  HVAC_AC_ON: 0x15200505
  HVAC_MAX_AC_ON: 0x15200506
  HVAC_AUTO_ON: 0x1520050A
  HVAC_DUAL_ON: 0x15200509
  HVAC_TEMPERATURE_SET: 0x15600503
  HVAC_FAN_SPEED: 0x15400500
  HVAC_FAN_DIRECTION: 0x15400501
  HVAC_RECIRC_ON: 0x15200508
  HVAC_DEFROSTER: 0x13200504
  HVAC_SEAT_TEMPERATURE: 0x1540050B
  HVAC_SEAT_VENTILATION: 0x15400513
  HVAC_STEERING_WHEEL_HEAT: 0x1140050D
  HVAC_SIDE_MIRROR_HEAT: 0x1440050C
  WINDOW_POS: 0x13400BC0
  WINDOW_MOVE: 0x13400BC1
  DOOR_POS: 0x16400B00
  DOOR_MOVE: 0x16400B01
  DOOR_LOCK: 0x16200B02
  DOOR_CHILD_LOCK_ENABLED: 0x16200B03
  FUEL_DOOR_OPEN: 0x11200308
  EV_CHARGE_PORT_OPEN: 0x1120030A
  MIRROR_FOLD: 0x11200B45
  HEADLIGHTS_SWITCH: 0x11400E10
  HIGH_BEAM_LIGHTS_SWITCH: 0x11400E11
  FRONT_FOG_LIGHTS_SWITCH: 0x11400F3C
  REAR_FOG_LIGHTS_SWITCH: 0x11400F3E
  HAZARD_LIGHTS_SWITCH: 0x11400E13
  CABIN_LIGHTS_SWITCH: 0x11400F02
  READING_LIGHTS_SWITCH: 0x15400F04
  WINDSHIELD_WIPERS_SWITCH: 0x13400BC7

# By row and physical side, or by end. A number alone is the one area of a thing that the car has once.
areas:
  seat: {1 left: 0x1, 1 right: 0x4, 2 left: 0x10, 2 right: 0x40, 3 left: 0x100, 3 right: 0x400}
  window: {1 left: 0x10, 1 right: 0x40, 2 left: 0x100, 2 right: 0x400, front: 0x1, rear: 0x2}
  door: {1 left: 0x1, 1 right: 0x4, 2 left: 0x10, 2 right: 0x40}
  roof: {front: 0x10000, rear: 0x20000}
  trunk: 0x20000000
  hood: 0x10000000
  mirrors: 0x3

# Nobody names a centre seat: it goes with its row, when both seats beside it do. Each is given with those two.
centres: {0x2: 0x5, 0x20: 0x50, 0x200: 0x500}
# The one that a car is taken to have, unless its profile lists its areas.
usual_centre: 0x20
