phoneyard:
  --version: {takes: nothing, default: false}
phoneyard up:
  --stand-in-phones: {takes: a value, $least: 0, $most: 256}
  --usb: {takes: nothing}
  --no-usb: {takes: nothing}
  --dashboard: {takes: nothing, default: false}
phoneyard env:
  --json: {takes: nothing, default: false}
phoneyard down: {}
phoneyard lease:
  argument 1: {takes: a value, repeats: true}
  --pool: {takes: a value}
  --selector: {takes: a value}
  -l: {takes: a value}
  --count: {takes: a value, default: 1}
  --minimum: {takes: a value}
  --preemptible: {takes: nothing, default: false}
  --grace: {takes: a value, default: 30.0}
  --maintenance: {takes: nothing, default: false}
  --timeout: {takes: a value, default: 600.0}
  --priority: {takes: a value, default: 0, $least: -1000, $most: 1000}
  --holder: {takes: a value}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --broker: {takes: a value}
  --relay: {takes: nothing}
  --no-relay: {takes: nothing}
phoneyard adb:
  argument 1: {takes: a value, repeats: true}
  --pool: {takes: a value}
  --selector: {takes: a value}
  -l: {takes: a value}
  --timeout: {takes: a value, default: 600.0}
  --priority: {takes: a value, default: 0, $least: -1000, $most: 1000}
  --holder: {takes: a value}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --broker: {takes: a value}
  --relay: {takes: nothing}
  --no-relay: {takes: nothing}
  $required: [argument 1]
phoneyard agent:
  argument 1: {takes: a value}
  --checkpoint: {takes: a value, repeats: true}
  --endpoint: {takes: a value, repeats: true}
  --model: {takes: a value, repeats: true}
  --key-env: {takes: a value, repeats: true}
  --price: {takes: a value, repeats: true}
  --dialect: {takes: a value}
  --prompt: {takes: a value}
  --image-size: {takes: a value}
  --max-reply-tokens: {takes: a value, $least: 1}
  --temperature: {takes: a value, default: 0, $least: 0}
  --call-timeout: {takes: a value, default: 180, $least: 1, $most: 3600}
  --cost-limit: {takes: a value, $least: 0}
  --cloud-endpoint: {takes: a value}
  --cloud-model: {takes: a value}
  --cloud-key-env: {takes: a value}
  --cloud-price: {takes: a value}
  --cloud-dialect: {takes: a value}
  --memory-tokens: {takes: a value, default: 1024, $least: 16}
  --pool: {takes: a value}
  --selector: {takes: a value}
  -l: {takes: a value}
  --max-steps: {takes: a value, default: 30, $least: 1, $most: 1000}
  --shell: {takes: nothing, default: false}
  --mcp: {takes: a value, repeats: true}
  --json: {takes: nothing, default: false}
  --timeout: {takes: a value, default: 600.0}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --broker: {takes: a value}
  --relay: {takes: nothing}
  --no-relay: {takes: nothing}
  $required: [argument 1]
phoneyard tasks: {}
phoneyard tasks check:
  argument 1: {takes: a value, repeats: true}
  --json: {takes: nothing, default: false}
  $required: [argument 1]
phoneyard tasks try:
  argument 1: {takes: a value}
  argument 2: {takes: a value}
  --pool: {takes: a value}
  --selector: {takes: a value}
  -l: {takes: a value}
  --seed: {takes: a value, default: 0}
  --by-hand: {takes: nothing, default: false}
  --timeout: {takes: a value, default: 600.0}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --broker: {takes: a value}
  --relay: {takes: nothing}
  --no-relay: {takes: nothing}
  $required: [argument 1]
phoneyard world: {}
phoneyard world serve:
  argument 1: {takes: a value, repeats: true}
  --pool: {takes: a value, default: world}
  --namespace: {takes: a value, default: default}
  -n: {takes: a value, default: default}
  --phones: {takes: a value, default: 8, $least: 1, $most: 10000}
  --processes: {takes: a value, default: 1, $least: 1}
  --width: {takes: a value, default: 540}
  --height: {takes: a value, default: 1200}
  --interruptions: {takes: nothing, default: false}
  --keep: {takes: a value}
  --broker: {takes: a value}
  --listen: {takes: a value, default: '127.0.0.1:0'}
  --advertise: {takes: a value}
  --monitor: {takes: a value}
  --name: {takes: a value}
  --ready-file: {takes: a value}
phoneyard world record:
  argument 1: {takes: a value}
  --output: {takes: a value}
  -o: {takes: a value}
  --pool: {takes: a value}
  --selector: {takes: a value}
  -l: {takes: a value}
  --max-steps: {takes: a value, default: 300, $least: 3, $most: 1000}
  --max-minutes: {takes: a value, default: 30, $least: 0}
  --guards: {takes: a value}
  --default-guards: {takes: nothing, default: true}
  --no-default-guards: {takes: nothing, default: true}
  --force: {takes: nothing, default: false}
  --timeout: {takes: a value, default: 600.0}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --broker: {takes: a value}
  --relay: {takes: nothing}
  --no-relay: {takes: nothing}
  --secret: {takes: a value}
  $required: [argument 1, --output]
phoneyard world build:
  argument 1: {takes: a value}
  --output: {takes: a value}
  -o: {takes: a value}
  --package: {takes: a value}
  --name: {takes: a value}
  --endpoint: {takes: a value}
  --model: {takes: a value}
  --force: {takes: nothing, default: false}
  --json: {takes: nothing, default: false}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --secret: {takes: a value}
  $required: [argument 1, --output]
phoneyard world list:
  argument 1: {takes: a value, repeats: true}
  --json: {takes: nothing, default: false}
phoneyard world check:
  argument 1: {takes: a value, repeats: true}
  --app: {takes: a value, repeats: true}
  --task: {takes: a value, default: '*'}
  --seeds: {takes: a value, default: 5, $least: 1}
  --json: {takes: nothing, default: false}
phoneyard world shots:
  argument 1: {takes: a value}
  argument 2: {takes: a value, repeats: true}
  --output: {takes: a value}
  -o: {takes: a value}
  --seed: {takes: a value, default: 0}
  --only: {takes: a value, default: '*'}
  $required: [argument 1, --output]
phoneyard credentials:
  --broker: {takes: a value}
  --ca-file: {takes: a value}
  --json: {takes: nothing, default: false}
phoneyard doctor:
  argument 1: {takes: a value, repeats: true}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --broker: {takes: a value}
  --json: {takes: nothing, default: false}
phoneyard dashboard:
  --listen: {takes: a value}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --broker: {takes: a value}
  --shared: {takes: nothing, default: false}
  --allow-host: {takes: a value, repeats: true}
phoneyard devices:
  --namespace: {takes: a value}
  -n: {takes: a value}
  --selector: {takes: a value, default: ''}
  -l: {takes: a value, default: ''}
  --json: {takes: nothing, default: false}
phoneyard devices admit:
  argument 1: {takes: a value, repeats: true}
  --selector: {takes: a value, default: ''}
  -l: {takes: a value, default: ''}
  --namespace: {takes: a value, repeats: true}
  -n: {takes: a value, repeats: true}
  --accept-phone: {takes: nothing, default: false}
  --accept-apps: {takes: nothing, default: false}
  --take-over: {takes: nothing, default: false}
phoneyard devices cordon:
  argument 1: {takes: a value, repeats: true}
  --selector: {takes: a value, default: ''}
  -l: {takes: a value, default: ''}
phoneyard devices uncordon:
  argument 1: {takes: a value, repeats: true}
  --selector: {takes: a value, default: ''}
  -l: {takes: a value, default: ''}
phoneyard devices drain:
  argument 1: {takes: a value, repeats: true}
  --selector: {takes: a value, default: ''}
  -l: {takes: a value, default: ''}
  --revoke: {takes: nothing, default: false}
  --timeout: {takes: a value, default: 3600, $least: 0}
phoneyard devices reboot:
  argument 1: {takes: a value, repeats: true}
  --selector: {takes: a value, default: ''}
  -l: {takes: a value, default: ''}
phoneyard devices identify:
  argument 1: {takes: a value, repeats: true}
  --selector: {takes: a value, default: ''}
  -l: {takes: a value, default: ''}
phoneyard leases:
  --namespace: {takes: a value}
  -n: {takes: a value}
  --all-namespaces: {takes: nothing, default: false}
  -A: {takes: nothing, default: false}
  --queue: {takes: nothing, default: false}
  --watch: {takes: nothing, default: false}
  -w: {takes: nothing, default: false}
  --broker: {takes: a value}
  --json: {takes: nothing, default: false}
phoneyard revoke:
  argument 1: {takes: a value}
  --reason: {takes: a value, default: ''}
  --grace: {takes: a value, default: 0}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --broker: {takes: a value}
  $required: [argument 1]
phoneyard watch:
  argument 1: {takes: a value}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --timeout: {takes: a value, $least: 0}
  $required: [argument 1]
phoneyard report:
  argument 1: {takes: a value}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --by:
    takes: a value
    repeats: true
    $choices: [app, scope, split, task]
  --output: {takes: a value, repeats: true}
  -o: {takes: a value, repeats: true}
  --json: {takes: nothing, default: false}
  $required: [argument 1]
phoneyard retry:
  argument 1: {takes: a value}
  --namespace: {takes: a value}
  -n: {takes: a value}
  $required: [argument 1]
phoneyard eval:
  --checkpoint: {takes: a value, repeats: true}
  --endpoint: {takes: a value, repeats: true}
  --model: {takes: a value, repeats: true}
  --key-env: {takes: a value, repeats: true}
  --price: {takes: a value, repeats: true}
  --dialect: {takes: a value}
  --prompt: {takes: a value}
  --image-size: {takes: a value}
  --max-reply-tokens: {takes: a value, $least: 1}
  --temperature: {takes: a value, default: 0, $least: 0}
  --call-timeout: {takes: a value, default: 180, $least: 1, $most: 3600}
  --cost-limit: {takes: a value, $least: 0}
  --interleave: {takes: nothing, default: true}
  --no-interleave: {takes: nothing, default: true}
  --cloud-endpoint: {takes: a value}
  --cloud-model: {takes: a value}
  --cloud-key-env: {takes: a value}
  --cloud-price: {takes: a value}
  --cloud-dialect: {takes: a value}
  --memory-tokens: {takes: a value, default: 1024, $least: 16}
  --tasks: {takes: a value, repeats: true}
  --suite: {takes: a value}
  --task: {takes: a value, repeats: true}
  --split:
    takes: a value
    $choices: [train, test]
  --repeats: {takes: a value, default: 1, $least: 1, $most: 100000}
  --max-episodes: {takes: a value, $least: 1}
  --safety-cases: {takes: a value}
  --judge-endpoint: {takes: a value}
  --judge-model: {takes: a value}
  --judge-key-env: {takes: a value}
  --judge-price: {takes: a value}
  --output: {takes: a value}
  -o: {takes: a value}
  --by:
    takes: a value
    repeats: true
    $choices: [app, scope, split, task]
  --json: {takes: nothing, default: false}
  --pool: {takes: a value}
  --selector: {takes: a value}
  -l: {takes: a value}
  --count: {takes: a value, default: 8, $least: 1}
  --shell: {takes: nothing, default: false}
  --mcp: {takes: a value, repeats: true}
  --timeout: {takes: a value, default: 600.0}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --broker: {takes: a value}
  --relay: {takes: nothing}
  --no-relay: {takes: nothing}
phoneyard import:
  argument 1: {takes: a value}
  argument 2: {takes: a value}
  --format:
    takes: a value
    $choices: &id001 [sharegpt, alpaca, aitz, androidlab, parquet]
  -f:
    takes: a value
    $choices: *id001
  --images: {takes: a value}
  --skip-bad: {takes: a value, default: 0, $least: 0}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --secret: {takes: a value}
  $required: [argument 1, argument 2, --format]
phoneyard export:
  argument 1: {takes: a value}
  --output: {takes: a value}
  -o: {takes: a value}
  --checkpoint: {takes: a value}
  --stage: {takes: a value}
  --format:
    takes: a value
    $choices: &id002 [parquet, sharegpt]
  -f:
    takes: a value
    $choices: *id002
  --dialect: {takes: a value}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --secret: {takes: a value}
  $required: [argument 1, --output]
phoneyard datasets:
  --namespace: {takes: a value}
  -n: {takes: a value}
  --secret: {takes: a value}
  --json: {takes: nothing, default: false}
phoneyard checkpoints:
  argument 1: {takes: a value}
  --namespace: {takes: a value}
  -n: {takes: a value}
  --json: {takes: nothing, default: false}
  $required: [argument 1]
phoneyard operator:
  --world-image: {takes: a value}
  --trainer-image: {takes: a value}
  --emulator-image: {takes: a value, default: phoneyard-emulator}
  --operator-image: {takes: a value, default: phoneyard-operator}
  --vllm-image: {takes: a value, default: phoneyard-vllm}
  --pool-monitor-port: {takes: a value, $least: 1, $most: 65535}
  --pull-policy:
    takes: a value
    default: IfNotPresent
    $choices: [Always, IfNotPresent, Never]
  --pull-secret: {takes: a value, repeats: true}
  --monitor: {takes: a value}
  $required: [--world-image, --trainer-image]
phoneyard broker:
  --tls-dir: {takes: a value}
  --publish-authority: {takes: nothing, default: false}
  --no-publish-authority: {takes: nothing, default: false}
  --listen: {takes: a value, default: '127.0.0.1:0'}
  --monitor: {takes: a value}
  --audit-log: {takes: a value}
  $required: [--tls-dir]
phoneyard host:
  --node: {takes: a value}
  --broker: {takes: a value}
  --listen: {takes: a value, default: '127.0.0.1:0'}
  --advertise: {takes: a value}
  --monitor: {takes: a value}
  --usb: {takes: nothing, default: true}
  --no-usb: {takes: nothing, default: true}
  --key-dir: {takes: a value}
  --adb-key: {takes: a value}
  --apk-dir: {takes: a value}
  --charge-hook: {takes: a value}
  --ready-file: {takes: a value}
  $required: [--node]
phoneyard emulator:
  --pool: {takes: a value}
  --namespace: {takes: a value}
  --name: {takes: a value}
  --spec: {takes: a value}
  --adb-port: {takes: a value, $least: 1, $most: 65535}
  --console-port: {takes: a value, $least: 1, $most: 65535}
  --token-file: {takes: a value}
  --broker: {takes: a value}
  --listen: {takes: a value, default: '127.0.0.1:0'}
  --advertise: {takes: a value}
  --monitor: {takes: a value}
  --ready-file: {takes: a value}
  $required: [--pool, --namespace, --name, --spec, --adb-port, --console-port, --token-file]
phoneyard android-world:
  --pool: {takes: a value}
  --namespace: {takes: a value}
  --name: {takes: a value}
  --url: {takes: a value, default: 'http://127.0.0.1:5000'}
  --protocol:
    takes: a value
    default: stock
    $choices: [stock, phonebuddy]
  --boot-timeout: {takes: a value, default: 1800, $least: 0}
  --recycle-after-leases: {takes: a value, default: 100, $least: 1}
  --recycle-after-seconds: {takes: a value, default: 21600, $least: 60, $most: 31536000}
  --broker: {takes: a value}
  --listen: {takes: a value, default: '127.0.0.1:0'}
  --advertise: {takes: a value}
  --monitor: {takes: a value}
  --ready-file: {takes: a value}
  $required: [--pool, --namespace, --name]
phoneyard stand-ins:
  --count: {takes: a value, default: 1, $least: 1, $most: 1000}
  --width: {takes: a value, default: 384, $least: 64, $most: 4096}
  --height: {takes: a value, default: 768, $least: 64, $most: 4096}
  --ports: {takes: a value, default: ''}
  --delays: {takes: nothing, default: false}
