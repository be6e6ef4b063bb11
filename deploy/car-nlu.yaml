# Settings for car-nlu.service. `car-nlu serve --help` lists them all.
listen: unix:/run/car-nlu/nlu.sock
socket_group: car-nlu
bundle: /opt/car-nlu/bundle
