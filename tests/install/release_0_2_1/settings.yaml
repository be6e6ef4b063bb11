model: sdjn
profile: profile.yaml
listen: 127.0.0.1:0
workers: 4
hang-seconds: 1.5
record: null
log_level: info
