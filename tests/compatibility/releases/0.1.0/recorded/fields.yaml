MockAppPool/v1alpha1:
  scope: Namespaced
  names: {mockapppools: null, pool: null, pools: null}
  subresources:
    status: {}
    scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas, labelSelectorPath: .status.selector}
  fields:
    .:
      type: object
      $required: [spec]
    .apiVersion: {type: string}
    .kind: {type: string}
    .metadata: {type: object}
    .metadata.name: {type: string, $most: 63, $pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'}
    .spec: {type: object}
    .spec.replicas: {type: integer, default: 1, $least: 0, $most: 1000}
    .spec.autoscale:
      type: object
      $required: [maxReplicas]
    .spec.autoscale.maxReplicas: {type: integer, $least: 1, $most: 1000}
    .spec.autoscale.idleSeconds: {type: integer, default: 300, $least: 0, $most: 604800}
    .spec.maxSurge: {type: integer, default: 1, $least: 0, $most: 1000}
    .spec.world: {type: object}
    .spec.world.nodeSelector: {type: object, $most: 64}
    .spec.world.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.world.tolerations:
      type: array
      default: []
      $most: 64
    .spec.world.tolerations[]: {type: object}
    .spec.world.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.world.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.world.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.world.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.world.tolerations[].tolerationSeconds: {type: integer}
    .spec.world.phonesPerReplica: {type: integer, default: 64, $least: 1, $most: 10000}
    .spec.world.screen:
      type: object
      default: {width: 540, height: 1200}
    .spec.world.screen.width: {type: integer, default: 540, $least: 1, $most: 4096}
    .spec.world.screen.height: {type: integer, default: 1200, $least: 1, $most: 4096}
    .spec.world.apps:
      type: array
      default: []
      $most: 64
    .spec.world.apps[]: {type: object}
    .spec.world.apps[].configMap: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.world.apps[].uri: {type: string, $most: 1024, $pattern: '^s3://[^/\x00- $]+/[^\x00- $]+$'}
    .spec.world.apps[].folder: {type: string, $most: 1024, $pattern: '^/[^$\n]*$'}
    .spec.world.apps[].version: {type: string, $most: 128}
    .spec.world.storageSecretName: {type: string, default: phoneyard-storage, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.world.interruptions: {type: boolean, default: false}
    .spec.world.cpu: {default: 250m, $least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.world.memory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.emulator: {type: object}
    .spec.emulator.nodeSelector: {type: object, $most: 64}
    .spec.emulator.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.emulator.tolerations:
      type: array
      default: []
      $most: 64
    .spec.emulator.tolerations[]: {type: object}
    .spec.emulator.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.emulator.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.emulator.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.emulator.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.emulator.tolerations[].tolerationSeconds: {type: integer}
    .spec.emulator.image: {type: string, $most: 512, $pattern: '^[!-~]+$'}
    .spec.emulator.cores: {type: integer, default: 4, $least: 1, $most: 64}
    .spec.emulator.memoryMebibytes: {type: integer, default: 4096, $least: 1536, $most: 65536}
    .spec.emulator.kvm:
      type: object
      default: {resource: devic.es/kvm}
    .spec.emulator.kvm.resource: {type: string, default: devic.es/kvm, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.emulator.kvm.group: {type: integer, $least: 0, $most: 2147483647}
    .spec.emulator.apps:
      type: array
      default: []
      $most: 64
    .spec.emulator.apps[]:
      type: object
      $required: [package]
    .spec.emulator.apps[].package: {type: string, $most: 255, $pattern: '^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$'}
    .spec.emulator.apps[].url: {type: string, $most: 4096, $pattern: '^(s3://[a-z0-9][-a-z0-9.]+[a-z0-9]/[^\x00-\x1f\x7f]+|https?://[!-~]+)$'}
    .spec.emulator.apps[].sha256: {type: string, $most: 64, $pattern: '^[0-9a-f]{64}$'}
    .spec.emulator.apps[].splits:
      type: array
      default: []
      $most: 32
    .spec.emulator.apps[].splits[]:
      type: object
      $required: [url, sha256]
    .spec.emulator.apps[].splits[].url: {type: string, $most: 4096, $pattern: '^(s3://[a-z0-9][-a-z0-9.]+[a-z0-9]/[^\x00-\x1f\x7f]+|https?://[!-~]+)$'}
    .spec.emulator.apps[].splits[].sha256: {type: string, $most: 64, $pattern: '^[0-9a-f]{64}$'}
    .spec.emulator.apps[].permissions:
      type: array
      default: []
      $most: 64
    .spec.emulator.apps[].permissions[]: {type: string, $most: 255, $pattern: '^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$'}
    .spec.emulator.apps[].readiness: {type: object}
    .spec.emulator.apps[].readiness.ready: {type: object}
    .spec.emulator.apps[].readiness.ready.screen: {type: object}
    .spec.emulator.apps[].readiness.ready.screen.package: {type: string, $least: 1, $most: 255}
    .spec.emulator.apps[].readiness.ready.screen.id: {type: string, $least: 1, $most: 1024}
    .spec.emulator.apps[].readiness.ready.screen.label: {type: string, $least: 1, $most: 1024}
    .spec.emulator.apps[].readiness.ready.screen.contains: {type: string, $least: 1, $most: 1024, $pattern: \S}
    .spec.emulator.apps[].readiness.ready.screen.checked: {type: boolean}
    .spec.emulator.apps[].readiness.ready.screen.absent: {type: boolean, default: false}
    .spec.emulator.apps[].readiness.ready.shell:
      type: object
      $required: [command]
    .spec.emulator.apps[].readiness.ready.shell.command: {type: array, $least: 1, $most: 64}
    .spec.emulator.apps[].readiness.ready.shell.command[]: {type: string, $most: 4096}
    .spec.emulator.apps[].readiness.ready.shell.equals: {type: string, $most: 4096}
    .spec.emulator.apps[].readiness.ready.shell.contains: {type: string, $least: 1, $most: 1024}
    .spec.emulator.apps[].readiness.ready.shell.lacks: {type: string, $least: 1, $most: 1024}
    .spec.emulator.apps[].readiness.ready.shell.matches: {type: string, $least: 1, $most: 1024}
    .spec.emulator.apps[].readiness.obstacles:
      type: array
      default: []
      $most: 16
    .spec.emulator.apps[].readiness.obstacles[]:
      type: object
      $required: [reason, screen]
    .spec.emulator.apps[].readiness.obstacles[].reason: {type: string, $most: 64, $pattern: '^[A-Z][A-Za-z0-9]*$'}
    .spec.emulator.apps[].readiness.obstacles[].screen: {type: object}
    .spec.emulator.apps[].readiness.obstacles[].screen.package: {type: string, $least: 1, $most: 255}
    .spec.emulator.apps[].readiness.obstacles[].screen.id: {type: string, $least: 1, $most: 1024}
    .spec.emulator.apps[].readiness.obstacles[].screen.label: {type: string, $least: 1, $most: 1024}
    .spec.emulator.apps[].readiness.obstacles[].screen.contains: {type: string, $least: 1, $most: 1024,
      $pattern: \S}
    .spec.emulator.apps[].readiness.obstacles[].screen.checked: {type: boolean}
    .spec.emulator.apps[].readiness.obstacles[].screen.absent: {type: boolean, default: false}
    .spec.emulator.apps[].readiness.timeoutSeconds: {type: integer, default: 10, $least: 0, $most: 30}
    .spec.emulator.apps[].rateLimit:
      type: object
      $required: [episodes]
    .spec.emulator.apps[].rateLimit.episodes: {type: integer, $least: 1, $most: 100000}
    .spec.emulator.apps[].rateLimit.periodSeconds: {type: integer, default: 3600, $least: 1, $most: 604800}
    .spec.emulator.storageSecretName: {type: string, default: phoneyard-storage, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.emulator.preferences:
      type: object
      default: {stayAwake: true, animations: false}
    .spec.emulator.preferences.stayAwake: {type: boolean, default: true}
    .spec.emulator.preferences.animations: {type: boolean, default: false}
    .spec.emulator.bootTimeoutSeconds: {type: integer, default: 600, $least: 1, $most: 3600}
    .spec.emulator.recycle:
      type: object
      default: {afterLeases: 100, afterSeconds: 21600}
    .spec.emulator.recycle.afterLeases: {type: integer, default: 100, $least: 1}
    .spec.emulator.recycle.afterSeconds: {type: integer, default: 21600, $least: 60, $most: 31536000}
    .spec.androidWorld: {type: object}
    .spec.androidWorld.nodeSelector: {type: object, $most: 64}
    .spec.androidWorld.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.androidWorld.tolerations:
      type: array
      default: []
      $most: 64
    .spec.androidWorld.tolerations[]: {type: object}
    .spec.androidWorld.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.androidWorld.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.androidWorld.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.androidWorld.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.androidWorld.tolerations[].tolerationSeconds: {type: integer}
    .spec.androidWorld.image: {type: string, $most: 512, $pattern: '^[!-~]+$'}
    .spec.androidWorld.url: {type: string, $most: 512, $pattern: '^https?://[!"%->A-~]+$'}
    .spec.androidWorld.protocol:
      type: string
      default: stock
      $choices: [stock, phonebuddy]
    .spec.androidWorld.cpu: {default: '4', $least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.androidWorld.memory: {default: 8Gi, $least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.androidWorld.kvm:
      type: object
      default: {resource: devic.es/kvm}
    .spec.androidWorld.kvm.resource: {type: string, default: devic.es/kvm, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.androidWorld.kvm.group: {type: integer, $least: 0, $most: 2147483647}
    .spec.androidWorld.bootTimeoutSeconds: {type: integer, default: 1800, $least: 1, $most: 3600}
    .spec.androidWorld.recycle:
      type: object
      default: {afterLeases: 100, afterSeconds: 21600}
    .spec.androidWorld.recycle.afterLeases: {type: integer, default: 100, $least: 1}
    .spec.androidWorld.recycle.afterSeconds: {type: integer, default: 21600, $least: 60, $most: 31536000}
    .status:
      type: object
      default:
        observedGeneration: -1
        conditions: []
        desiredReplicas: 0
        replicas: 0
        updatedReplicas: 0
        readyReplicas: 0
        drainingReplicas: 0
        phones: 0
    .status.observedGeneration: {type: integer, default: -1}
    .status.conditions:
      type: array
      default: []
    .status.conditions[]:
      type: object
      $required: [type, status, reason, lastTransitionTime]
    .status.conditions[].type: {type: string}
    .status.conditions[].status:
      type: string
      $choices: ['True', 'False', Unknown]
    .status.conditions[].reason: {type: string}
    .status.conditions[].message: {type: string, default: ''}
    .status.conditions[].observedGeneration: {type: integer, default: 0}
    .status.conditions[].lastTransitionTime: {type: string}
    .status.desiredReplicas: {type: integer, default: 0}
    .status.replicas: {type: integer, default: 0}
    .status.updatedReplicas: {type: integer, default: 0}
    .status.readyReplicas: {type: integer, default: 0}
    .status.drainingReplicas: {type: integer, default: 0}
    .status.phones: {type: integer, default: 0}
    .status.scaleDown:
      type: object
      $required: [replicas, since]
    .status.scaleDown.replicas: {type: integer}
    .status.scaleDown.since: {type: string}
    .status.waitingFor: {type: string}
    .status.selector: {type: string}
PhoneDevice/v1alpha1:
  scope: Cluster
  names: {phonedevices: null, phone: null, phones: null}
  subresources:
    status: {}
  fields:
    .: {type: object}
    .apiVersion: {type: string}
    .kind: {type: string}
    .metadata: {type: object}
    .metadata.name: {type: string}
    .spec:
      type: object
      default:
        apps: []
        admitted: false
        cordoned: false
        acceptedApps: []
        requests: {identify: 0, reboot: 0, revoke: 0}
    .spec.namespaces: {type: array, $most: 256}
    .spec.namespaces[]: {type: string, $most: 63, $pattern: '^(\*|[a-z0-9]([-a-z0-9]*[a-z0-9])?)$'}
    .spec.apps:
      type: array
      default: []
      $most: 64
    .spec.apps[]:
      type: object
      $required: [package]
    .spec.apps[].package: {type: string, $most: 255, $pattern: '^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$'}
    .spec.apps[].url: {type: string, $most: 4096, $pattern: '^(s3://[a-z0-9][-a-z0-9.]+[a-z0-9]/[^\x00-\x1f\x7f]+|https?://[!-~]+)$'}
    .spec.apps[].sha256: {type: string, $most: 64, $pattern: '^[0-9a-f]{64}$'}
    .spec.apps[].splits:
      type: array
      default: []
      $most: 32
    .spec.apps[].splits[]:
      type: object
      $required: [url, sha256]
    .spec.apps[].splits[].url: {type: string, $most: 4096, $pattern: '^(s3://[a-z0-9][-a-z0-9.]+[a-z0-9]/[^\x00-\x1f\x7f]+|https?://[!-~]+)$'}
    .spec.apps[].splits[].sha256: {type: string, $most: 64, $pattern: '^[0-9a-f]{64}$'}
    .spec.apps[].permissions:
      type: array
      default: []
      $most: 64
    .spec.apps[].permissions[]: {type: string, $most: 255, $pattern: '^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$'}
    .spec.apps[].readiness: {type: object}
    .spec.apps[].readiness.ready: {type: object}
    .spec.apps[].readiness.ready.screen: {type: object}
    .spec.apps[].readiness.ready.screen.package: {type: string, $least: 1, $most: 255}
    .spec.apps[].readiness.ready.screen.id: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.ready.screen.label: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.ready.screen.contains: {type: string, $least: 1, $most: 1024, $pattern: \S}
    .spec.apps[].readiness.ready.screen.checked: {type: boolean}
    .spec.apps[].readiness.ready.screen.absent: {type: boolean, default: false}
    .spec.apps[].readiness.ready.shell:
      type: object
      $required: [command]
    .spec.apps[].readiness.ready.shell.command: {type: array, $least: 1, $most: 64}
    .spec.apps[].readiness.ready.shell.command[]: {type: string, $most: 4096}
    .spec.apps[].readiness.ready.shell.equals: {type: string, $most: 4096}
    .spec.apps[].readiness.ready.shell.contains: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.ready.shell.lacks: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.ready.shell.matches: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.obstacles:
      type: array
      default: []
      $most: 16
    .spec.apps[].readiness.obstacles[]:
      type: object
      $required: [reason, screen]
    .spec.apps[].readiness.obstacles[].reason: {type: string, $most: 64, $pattern: '^[A-Z][A-Za-z0-9]*$'}
    .spec.apps[].readiness.obstacles[].screen: {type: object}
    .spec.apps[].readiness.obstacles[].screen.package: {type: string, $least: 1, $most: 255}
    .spec.apps[].readiness.obstacles[].screen.id: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.obstacles[].screen.label: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.obstacles[].screen.contains: {type: string, $least: 1, $most: 1024, $pattern: \S}
    .spec.apps[].readiness.obstacles[].screen.checked: {type: boolean}
    .spec.apps[].readiness.obstacles[].screen.absent: {type: boolean, default: false}
    .spec.apps[].readiness.timeoutSeconds: {type: integer, default: 10, $least: 0, $most: 30}
    .spec.apps[].rateLimit:
      type: object
      $required: [episodes]
    .spec.apps[].rateLimit.episodes: {type: integer, $least: 1, $most: 100000}
    .spec.apps[].rateLimit.periodSeconds: {type: integer, default: 3600, $least: 1, $most: 604800}
    .spec.scrub: {type: object}
    .spec.scrub.clearPackages:
      type: array
      default: []
      $most: 256
    .spec.scrub.clearPackages[]: {type: string, $most: 255, $pattern: '^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$'}
    .spec.scrub.clearFolders:
      type: array
      default: []
      $most: 64
    .spec.scrub.clearFolders[]: {type: string, $most: 255, $pattern: '^(/sdcard|/storage/emulated/0|/data/local/tmp)(/[.
        ]*[^/. *?\x00-\x1f\x7f][^/*?\x00-\x1f\x7f]*)+$'}
    .spec.scrub.clearTemporaryFiles: {type: boolean, default: false}
    .spec.scrub.settings:
      type: array
      default: []
      $most: 64
    .spec.scrub.settings[]:
      type: object
      $required: [name, value]
    .spec.scrub.settings[].name: {type: string, $most: 128, $pattern: '^(global|secure|system)/\w[-\w.:]*$'}
    .spec.scrub.settings[].value: {type: string, $most: 1024, $pattern: '^[^\x00-\x1f]*$'}
    .spec.preferences: {type: object}
    .spec.preferences.stayAwake: {type: boolean, default: true}
    .spec.preferences.animations: {type: boolean, default: false}
    .spec.health: {type: object}
    .spec.health.minBatteryPercent: {type: integer, default: 15, $least: 0, $most: 100}
    .spec.health.resumeBatteryPercent: {type: integer, default: 30, $least: 0, $most: 100}
    .spec.health.maxCelsius: {type: integer, default: 45, $least: 0, $most: 100}
    .spec.health.resumeCelsius: {type: integer, default: 40, $least: 0, $most: 100}
    .spec.health.minFreeMebibytes: {type: integer, default: 500, $least: 0, $most: 1048576}
    .spec.health.resumeFreeMebibytes: {type: integer, default: 1000, $least: 0, $most: 1048576}
    .spec.health.maxDrops: {type: integer, default: 4, $least: 1, $most: 100}
    .spec.health.stableSeconds: {type: integer, default: 120, $least: 1, $most: 86400}
    .spec.health.chargeFromPercent: {type: integer, default: 40, $least: 0, $most: 100}
    .spec.health.chargeToPercent: {type: integer, default: 80, $least: 0, $most: 100}
    .spec.admitted: {type: boolean, default: false}
    .spec.fingerprint: {type: string, $most: 32, $pattern: '^[0-9a-f]{32}$'}
    .spec.cordoned: {type: boolean, default: false}
    .spec.acceptedApps:
      type: array
      default: []
      $most: 1024
    .spec.acceptedApps[]: {type: string, $most: 255, $pattern: '^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$'}
    .spec.requests:
      type: object
      default: {reboot: 0, identify: 0, revoke: 0}
    .spec.requests.reboot: {type: integer, default: 0, $least: 0}
    .spec.requests.identify: {type: integer, default: 0, $least: 0}
    .spec.requests.revoke: {type: integer, default: 0, $least: 0}
    .spec.tcp:
      type: object
      $required: [address, nodeName]
    .spec.tcp.address: {type: string, $most: 260, $pattern: '^([A-Za-z0-9][-A-Za-z0-9.]*|\[[0-9A-Fa-f:.]+\]):([1-9][0-9]{0,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])$'}
    .spec.tcp.nodeName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .status:
      type: object
      default:
        observedGeneration: -1
        conditions: []
        claimed: false
        standIn: false
        profiles: []
        namespaces: []
        quarantine: []
        unknownApps: []
        withdrawnApps: []
        handled: {identify: 0, reboot: 0, revoke: 0}
    .status.observedGeneration: {type: integer, default: -1}
    .status.conditions:
      type: array
      default: []
    .status.conditions[]:
      type: object
      $required: [type, status, reason, lastTransitionTime]
    .status.conditions[].type: {type: string}
    .status.conditions[].status:
      type: string
      $choices: ['True', 'False', Unknown]
    .status.conditions[].reason: {type: string}
    .status.conditions[].message: {type: string, default: ''}
    .status.conditions[].observedGeneration: {type: integer, default: 0}
    .status.conditions[].lastTransitionTime: {type: string}
    .status.node: {type: string}
    .status.claimed: {type: boolean, default: false}
    .status.usb: {type: string}
    .status.serial: {type: string}
    .status.fingerprint: {type: string}
    .status.otherFingerprint: {type: string}
    .status.bootId: {type: string}
    .status.model: {type: string}
    .status.androidVersion: {type: string}
    .status.screen:
      type: object
      $required: [width, height]
    .status.screen.width: {type: integer}
    .status.screen.height: {type: integer}
    .status.standIn: {type: boolean, default: false}
    .status.state: {type: string}
    .status.batteryPercent: {type: integer}
    .status.holder: {type: string}
    .status.profiles:
      type: array
      default: []
    .status.profiles[]: {type: string}
    .status.namespaces:
      type: array
      default: []
    .status.namespaces[]: {type: string}
    .status.quarantine:
      type: array
      default: []
    .status.quarantine[]:
      type: object
      $required: [reason, message]
    .status.quarantine[].reason: {type: string}
    .status.quarantine[].message: {type: string}
    .status.unknownApps:
      type: array
      default: []
    .status.unknownApps[]: {type: string}
    .status.withdrawnApps:
      type: array
      default: []
    .status.withdrawnApps[]:
      type: object
      $required: [package, reason]
    .status.withdrawnApps[].package: {type: string}
    .status.withdrawnApps[].reason: {type: string}
    .status.baseline: {type: object}
    .status.baseline.packages:
      type: array
      default: []
    .status.baseline.packages[]: {type: string}
    .status.baseline.disabledPackages:
      type: array
      default: []
    .status.baseline.disabledPackages[]: {type: string}
    .status.baseline.settings: {type: object}
    .status.baseline.settings[]: {type: string}
    .status.baseline.size: {type: string}
    .status.baseline.density: {type: string}
    .status.baseline.home: {type: string}
    .status.handled:
      type: object
      default: {reboot: 0, identify: 0, revoke: 0}
    .status.handled.reboot: {type: integer, default: 0, $least: 0}
    .status.handled.identify: {type: integer, default: 0, $least: 0}
    .status.handled.revoke: {type: integer, default: 0, $least: 0}
    .status.requestFailure: {type: string}
PhoneProfile/v1alpha1:
  scope: Cluster
  names: {phoneprofiles: null, profile: null, profiles: null}
  subresources: {}
  fields:
    .:
      type: object
      $required: [spec]
    .apiVersion: {type: string}
    .kind: {type: string}
    .metadata: {type: object}
    .metadata.name: {type: string}
    .spec:
      type: object
      $required: [selector]
    .spec.namespaces: {type: array, $most: 256}
    .spec.namespaces[]: {type: string, $most: 63, $pattern: '^(\*|[a-z0-9]([-a-z0-9]*[a-z0-9])?)$'}
    .spec.apps:
      type: array
      default: []
      $most: 64
    .spec.apps[]:
      type: object
      $required: [package]
    .spec.apps[].package: {type: string, $most: 255, $pattern: '^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$'}
    .spec.apps[].url: {type: string, $most: 4096, $pattern: '^(s3://[a-z0-9][-a-z0-9.]+[a-z0-9]/[^\x00-\x1f\x7f]+|https?://[!-~]+)$'}
    .spec.apps[].sha256: {type: string, $most: 64, $pattern: '^[0-9a-f]{64}$'}
    .spec.apps[].splits:
      type: array
      default: []
      $most: 32
    .spec.apps[].splits[]:
      type: object
      $required: [url, sha256]
    .spec.apps[].splits[].url: {type: string, $most: 4096, $pattern: '^(s3://[a-z0-9][-a-z0-9.]+[a-z0-9]/[^\x00-\x1f\x7f]+|https?://[!-~]+)$'}
    .spec.apps[].splits[].sha256: {type: string, $most: 64, $pattern: '^[0-9a-f]{64}$'}
    .spec.apps[].permissions:
      type: array
      default: []
      $most: 64
    .spec.apps[].permissions[]: {type: string, $most: 255, $pattern: '^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$'}
    .spec.apps[].readiness: {type: object}
    .spec.apps[].readiness.ready: {type: object}
    .spec.apps[].readiness.ready.screen: {type: object}
    .spec.apps[].readiness.ready.screen.package: {type: string, $least: 1, $most: 255}
    .spec.apps[].readiness.ready.screen.id: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.ready.screen.label: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.ready.screen.contains: {type: string, $least: 1, $most: 1024, $pattern: \S}
    .spec.apps[].readiness.ready.screen.checked: {type: boolean}
    .spec.apps[].readiness.ready.screen.absent: {type: boolean, default: false}
    .spec.apps[].readiness.ready.shell:
      type: object
      $required: [command]
    .spec.apps[].readiness.ready.shell.command: {type: array, $least: 1, $most: 64}
    .spec.apps[].readiness.ready.shell.command[]: {type: string, $most: 4096}
    .spec.apps[].readiness.ready.shell.equals: {type: string, $most: 4096}
    .spec.apps[].readiness.ready.shell.contains: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.ready.shell.lacks: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.ready.shell.matches: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.obstacles:
      type: array
      default: []
      $most: 16
    .spec.apps[].readiness.obstacles[]:
      type: object
      $required: [reason, screen]
    .spec.apps[].readiness.obstacles[].reason: {type: string, $most: 64, $pattern: '^[A-Z][A-Za-z0-9]*$'}
    .spec.apps[].readiness.obstacles[].screen: {type: object}
    .spec.apps[].readiness.obstacles[].screen.package: {type: string, $least: 1, $most: 255}
    .spec.apps[].readiness.obstacles[].screen.id: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.obstacles[].screen.label: {type: string, $least: 1, $most: 1024}
    .spec.apps[].readiness.obstacles[].screen.contains: {type: string, $least: 1, $most: 1024, $pattern: \S}
    .spec.apps[].readiness.obstacles[].screen.checked: {type: boolean}
    .spec.apps[].readiness.obstacles[].screen.absent: {type: boolean, default: false}
    .spec.apps[].readiness.timeoutSeconds: {type: integer, default: 10, $least: 0, $most: 30}
    .spec.apps[].rateLimit:
      type: object
      $required: [episodes]
    .spec.apps[].rateLimit.episodes: {type: integer, $least: 1, $most: 100000}
    .spec.apps[].rateLimit.periodSeconds: {type: integer, default: 3600, $least: 1, $most: 604800}
    .spec.scrub: {type: object}
    .spec.scrub.clearPackages:
      type: array
      default: []
      $most: 256
    .spec.scrub.clearPackages[]: {type: string, $most: 255, $pattern: '^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$'}
    .spec.scrub.clearFolders:
      type: array
      default: []
      $most: 64
    .spec.scrub.clearFolders[]: {type: string, $most: 255, $pattern: '^(/sdcard|/storage/emulated/0|/data/local/tmp)(/[.
        ]*[^/. *?\x00-\x1f\x7f][^/*?\x00-\x1f\x7f]*)+$'}
    .spec.scrub.clearTemporaryFiles: {type: boolean, default: false}
    .spec.scrub.settings:
      type: array
      default: []
      $most: 64
    .spec.scrub.settings[]:
      type: object
      $required: [name, value]
    .spec.scrub.settings[].name: {type: string, $most: 128, $pattern: '^(global|secure|system)/\w[-\w.:]*$'}
    .spec.scrub.settings[].value: {type: string, $most: 1024, $pattern: '^[^\x00-\x1f]*$'}
    .spec.preferences: {type: object}
    .spec.preferences.stayAwake: {type: boolean, default: true}
    .spec.preferences.animations: {type: boolean, default: false}
    .spec.health: {type: object}
    .spec.health.minBatteryPercent: {type: integer, default: 15, $least: 0, $most: 100}
    .spec.health.resumeBatteryPercent: {type: integer, default: 30, $least: 0, $most: 100}
    .spec.health.maxCelsius: {type: integer, default: 45, $least: 0, $most: 100}
    .spec.health.resumeCelsius: {type: integer, default: 40, $least: 0, $most: 100}
    .spec.health.minFreeMebibytes: {type: integer, default: 500, $least: 0, $most: 1048576}
    .spec.health.resumeFreeMebibytes: {type: integer, default: 1000, $least: 0, $most: 1048576}
    .spec.health.maxDrops: {type: integer, default: 4, $least: 1, $most: 100}
    .spec.health.stableSeconds: {type: integer, default: 120, $least: 1, $most: 86400}
    .spec.health.chargeFromPercent: {type: integer, default: 40, $least: 0, $most: 100}
    .spec.health.chargeToPercent: {type: integer, default: 80, $least: 0, $most: 100}
    .spec.selector: {type: object}
    .spec.selector.matchLabels: {type: object, $most: 64}
    .spec.selector.matchLabels[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.selector.matchExpressions:
      type: array
      default: []
      $most: 64
    .spec.selector.matchExpressions[]:
      type: object
      $required: [key, operator]
    .spec.selector.matchExpressions[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.selector.matchExpressions[].operator:
      type: string
      $choices: [In, NotIn, Exists, DoesNotExist]
    .spec.selector.matchExpressions[].values:
      type: array
      default: []
      $most: 64
    .spec.selector.matchExpressions[].values[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.admit: {type: boolean, default: false}
PhoneQuota/v1alpha1:
  scope: Namespaced
  names: {phonequotas: null, pq: null}
  subresources: {}
  fields:
    .:
      type: object
      $required: [spec]
    .apiVersion: {type: string}
    .kind: {type: string}
    .metadata: {type: object}
    .metadata.name: {type: string}
    .spec: {type: object}
    .spec.devices: {type: integer, $least: 0}
    .spec.poolPhones: {type: integer, $least: 0}
    .spec.longestLeaseSeconds: {type: integer, $least: 1}
    .spec.highestPriority: {type: integer, $least: -1000, $most: 1000}
RLRun/v1alpha1:
  scope: Namespaced
  names: {rlruns: null, rlr: null}
  subresources:
    status: {}
  fields:
    .:
      type: object
      $required: [spec]
    .apiVersion: {type: string}
    .kind: {type: string}
    .metadata: {type: object}
    .metadata.name: {type: string, $most: 63, $pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'}
    .spec:
      type: object
      $required: [model, stages]
    .spec.model:
      type: object
      $required: [name]
    .spec.model.name: {type: string, $least: 1, $most: 512}
    .spec.model.dialect: {type: string, $most: 256}
    .spec.model.prompt:
      type: object
      $required: [configMap]
    .spec.model.prompt.configMap: {type: string, $least: 1, $most: 253}
    .spec.model.prompt.key: {type: string, default: prompt, $least: 1, $most: 253}
    .spec.model.maxReplyTokens: {type: integer, $least: 1, $most: 16384}
    .spec.model.imageSize:
      type: object
      $required: [width, height]
    .spec.model.imageSize.width: {type: integer, $least: 1, $most: 4096}
    .spec.model.imageSize.height: {type: integer, $least: 1, $most: 4096}
    .spec.model.imageProcessor: {type: object}
    .spec.seed: {type: integer, default: 0, $least: 0, $most: 2147483648}
    .spec.environments:
      type: array
      default: []
      $most: 16
    .spec.environments[]:
      type: object
      $required: [name, tasks]
    .spec.environments[].name: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.environments[].devices: {type: object}
    .spec.environments[].devices.selector:
      type: object
      default:
        matchLabels: {}
        matchExpressions: []
    .spec.environments[].devices.selector.matchLabels: {type: object, $most: 64}
    .spec.environments[].devices.selector.matchLabels[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.environments[].devices.selector.matchExpressions:
      type: array
      default: []
      $most: 64
    .spec.environments[].devices.selector.matchExpressions[]:
      type: object
      $required: [key, operator]
    .spec.environments[].devices.selector.matchExpressions[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.environments[].devices.selector.matchExpressions[].operator:
      type: string
      $choices: [In, NotIn, Exists, DoesNotExist]
    .spec.environments[].devices.selector.matchExpressions[].values:
      type: array
      default: []
      $most: 64
    .spec.environments[].devices.selector.matchExpressions[].values[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.environments[].devices.count: {type: integer, default: 1, $least: 1}
    .spec.environments[].pool:
      type: object
      $required: [name]
    .spec.environments[].pool.name: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.environments[].pool.count: {type: integer, default: 16, $least: 1}
    .spec.environments[].tasks: {type: object}
    .spec.environments[].tasks.suite: {type: string, $least: 1, $most: 128}
    .spec.environments[].tasks.configMap: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.environments[].tasks.uri: {type: string, $most: 1024, $pattern: '^s3://[a-z0-9][-a-z0-9.]{1,61}[a-z0-9]/[^/\x00-\x1f][^\x00-\x1f]*$'}
    .spec.environments[].reward: {type: object}
    .spec.environments[].reward.judge: {type: object}
    .spec.environments[].reward.judge.endpoint:
      type: object
      $required: [url, model]
    .spec.environments[].reward.judge.endpoint.url: {type: string, $most: 2048, $pattern: '^https?://[!$-.0->A-~]+(/[!$->@-~]*)?$'}
    .spec.environments[].reward.judge.endpoint.model: {type: string, $least: 1, $most: 512}
    .spec.environments[].reward.judge.endpoint.secretName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.environments[].reward.judge.endpoint.concurrency: {type: integer, default: 16, $least: 1, $most: 1024}
    .spec.environments[].reward.judge.endpoint.timeoutSeconds: {type: integer, default: 180, $least: 1,
      $most: 3600}
    .spec.environments[].reward.judge.endpoint.price:
      type: object
      $required: [prompt, reply]
    .spec.environments[].reward.judge.endpoint.price.prompt: {type: number, $least: 0, $most: 1000000000.0}
    .spec.environments[].reward.judge.endpoint.price.reply: {type: number, $least: 0, $most: 1000000000.0}
    .spec.environments[].reward.judge.votes: {type: integer, default: 3, $least: 1, $most: 15}
    .spec.environments[].reward.judge.temperature: {type: number, default: 0.7, $least: 0, $most: 2}
    .spec.environments[].reward.judge.maxScreens: {type: integer, default: 12, $least: 1, $most: 64}
    .spec.environments[].reward.judge.maxReplyTokens: {type: integer, default: 4096, $least: 1}
    .spec.environments[].reward.importPath: {type: string, $most: 256, $pattern: '^\w+(\.\w+)*:\w+$'}
    .spec.environments[].guards: {type: object}
    .spec.environments[].guards.packages: {type: array, $most: 256}
    .spec.environments[].guards.packages[]: {type: string, $most: 255, $pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]*$'}
    .spec.environments[].guards.controls:
      type: array
      default: []
      $most: 128
    .spec.environments[].guards.controls[]: {type: object}
    .spec.environments[].guards.controls[].label: {type: string, $least: 1, $most: 256}
    .spec.environments[].guards.controls[].contains: {type: string, $least: 1, $most: 256}
    .spec.environments[].guards.controls[].id: {type: string, $least: 1, $most: 256}
    .spec.environments[].guards.controls[].package: {type: string, $most: 255, $pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]*$'}
    .spec.environments[].tools:
      type: object
      default:
        shell: false
        mcp: []
    .spec.environments[].tools.shell: {type: boolean, default: false}
    .spec.environments[].tools.mcp:
      type: array
      default: []
      $most: 16
    .spec.environments[].tools.mcp[]:
      type: object
      $required: [name]
    .spec.environments[].tools.mcp[].name: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.environments[].tools.mcp[].command: {type: array, $least: 1, $most: 64}
    .spec.environments[].tools.mcp[].command[]: {type: string, $most: 16384}
    .spec.environments[].tools.mcp[].env: {type: object, $most: 64}
    .spec.environments[].tools.mcp[].env[]: {type: string, $most: 16384}
    .spec.environments[].tools.mcp[].url: {type: string, $most: 2048, $pattern: '^https?://[!-.0-?A-~]+(/[!-~]*)?$'}
    .spec.environments[].tools.mcp[].secretName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.environments[].tools.mcp[].timeoutSeconds: {type: integer, default: 60, $least: 1, $most: 3600}
    .spec.stages: {type: array, $least: 1, $most: 32}
    .spec.stages[]:
      type: object
      $required: [name]
    .spec.stages[].name: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].from: {type: string, $most: 512, $pattern: '^((run:[a-z0-9]([-a-z0-9]*[a-z0-9])?/)?[a-z0-9]([-a-z0-9]*[a-z0-9])?|s3://[a-z0-9][-a-z0-9.]{1,61}[a-z0-9]/[^/@\x00-\x1f][^@\x00-\x1f]*)(@[0-9]{1,9})?$'}
    .spec.stages[].attempt: {type: integer, default: 1, $least: 1}
    .spec.stages[].collect:
      type: object
      $required: [environments, episodes]
    .spec.stages[].collect.environments: {type: array, $least: 1, $most: 16}
    .spec.stages[].collect.environments[]: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].collect.episodes: {type: integer, $least: 1}
    .spec.stages[].collect.grounding: {type: boolean, default: false}
    .spec.stages[].collect.teacher:
      type: object
      $required: [url, model]
    .spec.stages[].collect.teacher.url: {type: string, $most: 2048, $pattern: '^https?://[!$-.0->A-~]+(/[!$->@-~]*)?$'}
    .spec.stages[].collect.teacher.model: {type: string, $least: 1, $most: 512}
    .spec.stages[].collect.teacher.secretName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].collect.teacher.concurrency: {type: integer, default: 16, $least: 1, $most: 1024}
    .spec.stages[].collect.teacher.timeoutSeconds: {type: integer, default: 180, $least: 1, $most: 3600}
    .spec.stages[].collect.teacher.price:
      type: object
      $required: [prompt, reply]
    .spec.stages[].collect.teacher.price.prompt: {type: number, $least: 0, $most: 1000000000.0}
    .spec.stages[].collect.teacher.price.reply: {type: number, $least: 0, $most: 1000000000.0}
    .spec.stages[].collect.teacher.dialect: {type: string, $most: 256}
    .spec.stages[].collect.teacher.maxReplyTokens: {type: integer, default: 8192, $least: 1, $most: 1000000}
    .spec.stages[].collect.checkpoint: {type: string, $most: 512, $pattern: '^((run:[a-z0-9]([-a-z0-9]*[a-z0-9])?/)?[a-z0-9]([-a-z0-9]*[a-z0-9])?|s3://[a-z0-9][-a-z0-9.]{1,61}[a-z0-9]/[^/@\x00-\x1f][^@\x00-\x1f]*)(@[0-9]{1,9})?$'}
    .spec.stages[].collect.temperature: {type: number, default: 0.7, $least: 0}
    .spec.stages[].annotate:
      type: object
      $required: [data, teacher]
    .spec.stages[].annotate.data: {type: array, $least: 1, $most: 16}
    .spec.stages[].annotate.data[]: {type: object}
    .spec.stages[].annotate.data[].stage: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].annotate.data[].dataset: {type: string, $most: 70, $pattern: '^[a-z0-9]([-a-z0-9_.]{0,61}[a-z0-9])?(@[1-9][0-9]{0,5})?$'}
    .spec.stages[].annotate.teacher:
      type: object
      $required: [url, model]
    .spec.stages[].annotate.teacher.url: {type: string, $most: 2048, $pattern: '^https?://[!$-.0->A-~]+(/[!$->@-~]*)?$'}
    .spec.stages[].annotate.teacher.model: {type: string, $least: 1, $most: 512}
    .spec.stages[].annotate.teacher.secretName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].annotate.teacher.concurrency: {type: integer, default: 16, $least: 1, $most: 1024}
    .spec.stages[].annotate.teacher.timeoutSeconds: {type: integer, default: 180, $least: 1, $most: 3600}
    .spec.stages[].annotate.teacher.price:
      type: object
      $required: [prompt, reply]
    .spec.stages[].annotate.teacher.price.prompt: {type: number, $least: 0, $most: 1000000000.0}
    .spec.stages[].annotate.teacher.price.reply: {type: number, $least: 0, $most: 1000000000.0}
    .spec.stages[].annotate.temperature: {type: number, default: 0.7, $least: 0, $most: 2}
    .spec.stages[].annotate.costLimit: {type: number, $least: 0}
    .spec.stages[].sft:
      type: object
      $required: [data]
    .spec.stages[].sft.optimizer:
      type: string
      default: AdamW
      $choices: [AdamW, Muon]
    .spec.stages[].sft.lora: {type: object}
    .spec.stages[].sft.lora.rank: {type: integer, default: 16, $least: 1, $most: 512}
    .spec.stages[].sft.lora.alpha: {type: integer, $least: 1}
    .spec.stages[].sft.freezeVision: {type: boolean, default: false}
    .spec.stages[].sft.keepCheckpoints: {type: integer, default: 3, $least: 2}
    .spec.stages[].sft.data: {type: array, $least: 1, $most: 16}
    .spec.stages[].sft.data[]: {type: object}
    .spec.stages[].sft.data[].stage: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].sft.data[].dataset: {type: string, $most: 70, $pattern: '^[a-z0-9]([-a-z0-9_.]{0,61}[a-z0-9])?(@[1-9][0-9]{0,5})?$'}
    .spec.stages[].sft.data[].weight: {type: number, default: 1, $least: 0, $most: 100}
    .spec.stages[].sft.epochs: {type: integer, default: 1, $least: 1}
    .spec.stages[].sft.batchSize: {type: integer, default: 32, $least: 1}
    .spec.stages[].sft.learningRate: {type: number, default: 1.0e-05, $least: 0}
    .spec.stages[].offlineRl:
      type: object
      $required: [data]
    .spec.stages[].offlineRl.optimizer:
      type: string
      default: AdamW
      $choices: [AdamW, Muon]
    .spec.stages[].offlineRl.lora: {type: object}
    .spec.stages[].offlineRl.lora.rank: {type: integer, default: 16, $least: 1, $most: 512}
    .spec.stages[].offlineRl.lora.alpha: {type: integer, $least: 1}
    .spec.stages[].offlineRl.freezeVision: {type: boolean, default: false}
    .spec.stages[].offlineRl.keepCheckpoints: {type: integer, default: 3, $least: 2}
    .spec.stages[].offlineRl.data: {type: array, $least: 1, $most: 16}
    .spec.stages[].offlineRl.data[]: {type: object}
    .spec.stages[].offlineRl.data[].stage: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].offlineRl.data[].dataset: {type: string, $most: 70, $pattern: '^[a-z0-9]([-a-z0-9_.]{0,61}[a-z0-9])?(@[1-9][0-9]{0,5})?$'}
    .spec.stages[].offlineRl.data[].weight: {type: number, default: 1, $least: 0, $most: 100}
    .spec.stages[].offlineRl.heldOut: {type: number, default: 0.1, $least: 0, $most: 1}
    .spec.stages[].offlineRl.epochs: {type: integer, default: 1, $least: 1}
    .spec.stages[].offlineRl.groupsPerUpdate: {type: integer, default: 16, $least: 1}
    .spec.stages[].offlineRl.groupSize: {type: integer, default: 4, $least: 2}
    .spec.stages[].offlineRl.temperature: {type: number, default: 1.0, $least: 0}
    .spec.stages[].offlineRl.learningRate: {type: number, default: 5.0e-06, $least: 0}
    .spec.stages[].offlineRl.kl: {type: number, default: 0, $least: 0}
    .spec.stages[].rl:
      type: object
      $required: [mix, updates]
    .spec.stages[].rl.optimizer:
      type: string
      default: AdamW
      $choices: [AdamW, Muon]
    .spec.stages[].rl.lora: {type: object}
    .spec.stages[].rl.lora.rank: {type: integer, default: 16, $least: 1, $most: 512}
    .spec.stages[].rl.lora.alpha: {type: integer, $least: 1}
    .spec.stages[].rl.freezeVision: {type: boolean, default: false}
    .spec.stages[].rl.keepCheckpoints: {type: integer, default: 3, $least: 2}
    .spec.stages[].rl.mix: {type: object, $least: 1, $most: 16}
    .spec.stages[].rl.mix[]: {type: number, $least: 0}
    .spec.stages[].rl.updates: {type: integer, $least: 1}
    .spec.stages[].rl.groupsPerUpdate: {type: integer, default: 8, $least: 1}
    .spec.stages[].rl.groupSize: {type: integer, default: 8, $least: 2}
    .spec.stages[].rl.samePhone:
      type: array
      default: []
      $most: 16
    .spec.stages[].rl.samePhone[]: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].rl.dropFlatGroups: {type: boolean, default: true}
    .spec.stages[].rl.maxRefills: {type: integer, default: 3, $least: 0}
    .spec.stages[].rl.maxEmptyUpdates: {type: integer, default: 10, $least: 1}
    .spec.stages[].rl.maxStaleness: {type: integer, default: 2, $least: 0}
    .spec.stages[].rl.curriculum: {type: object}
    .spec.stages[].rl.curriculum.patience: {type: integer, default: 2, $least: 1}
    .spec.stages[].rl.curriculum.cooldownUpdates: {type: integer, default: 4, $least: 1}
    .spec.stages[].rl.replay: {type: object}
    .spec.stages[].rl.replay.share: {type: number, default: 0.25, $least: 0, $most: 2}
    .spec.stages[].rl.replay.capacity: {type: integer, default: 128, $least: 1, $most: 1024}
    .spec.stages[].rl.replay.maxUses: {type: integer, default: 2, $least: 1}
    .spec.stages[].rl.replay.maxStaleness: {type: integer, default: 8, $least: 1}
    .spec.stages[].rl.lengthPenalty: {type: number, default: 0, $least: 0, $most: 1}
    .spec.stages[].rl.scaleByStd: {type: boolean, default: false}
    .spec.stages[].rl.averageOver:
      type: string
      default: Tokens
      $choices: [Tokens, Episodes]
    .spec.stages[].rl.temperature: {type: number, default: 1.0, $least: 0}
    .spec.stages[].rl.learningRate: {type: number, default: 1.0e-06, $least: 0}
    .spec.stages[].rl.clipLow: {type: number, default: 0.2, $least: 0, $most: 1}
    .spec.stages[].rl.clipHigh: {type: number, default: 0.28, $least: 0}
    .spec.stages[].rl.importanceCorrection: {type: boolean, default: true}
    .spec.stages[].rl.maxImportanceWeight: {type: number, default: 2, $least: 1}
    .spec.stages[].rl.kl: {type: number, default: 0, $least: 0}
    .spec.stages[].rl.maxLogprobGap: {type: number, default: 0.5, $least: 0}
    .spec.stages[].eval:
      type: object
      $required: [environments]
    .spec.stages[].eval.checkpoints:
      type: array
      default: []
      $most: 16
    .spec.stages[].eval.checkpoints[]: {type: string, $most: 512, $pattern: '^((run:[a-z0-9]([-a-z0-9]*[a-z0-9])?/)?[a-z0-9]([-a-z0-9]*[a-z0-9])?|s3://[a-z0-9][-a-z0-9.]{1,61}[a-z0-9]/[^/@\x00-\x1f][^@\x00-\x1f]*)(@[0-9]{1,9})?$'}
    .spec.stages[].eval.endpoints:
      type: array
      default: []
      $most: 8
    .spec.stages[].eval.endpoints[]:
      type: object
      $required: [url, model, name]
    .spec.stages[].eval.endpoints[].url: {type: string, $most: 2048, $pattern: '^https?://[!$-.0->A-~]+(/[!$->@-~]*)?$'}
    .spec.stages[].eval.endpoints[].model: {type: string, $least: 1, $most: 512}
    .spec.stages[].eval.endpoints[].secretName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].eval.endpoints[].concurrency: {type: integer, default: 16, $least: 1, $most: 1024}
    .spec.stages[].eval.endpoints[].timeoutSeconds: {type: integer, default: 180, $least: 1, $most: 3600}
    .spec.stages[].eval.endpoints[].price:
      type: object
      $required: [prompt, reply]
    .spec.stages[].eval.endpoints[].price.prompt: {type: number, $least: 0, $most: 1000000000.0}
    .spec.stages[].eval.endpoints[].price.reply: {type: number, $least: 0, $most: 1000000000.0}
    .spec.stages[].eval.endpoints[].dialect: {type: string, $most: 256}
    .spec.stages[].eval.endpoints[].maxReplyTokens: {type: integer, default: 8192, $least: 1, $most: 1000000}
    .spec.stages[].eval.endpoints[].name: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].eval.pairs:
      type: array
      default: []
      $most: 8
    .spec.stages[].eval.pairs[]:
      type: object
      $required: [name, device, cloud]
    .spec.stages[].eval.pairs[].name: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].eval.pairs[].device: {type: string, $least: 1, $most: 512}
    .spec.stages[].eval.pairs[].cloud: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].eval.pairs[].memoryTokens: {type: integer, default: 1024, $least: 16, $most: 1000000}
    .spec.stages[].eval.environments: {type: array, $least: 1, $most: 16}
    .spec.stages[].eval.environments[]: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].eval.split:
      type: string
      $choices: [train, test]
    .spec.stages[].eval.repeats: {type: integer, default: 1, $least: 1, $most: 100000}
    .spec.stages[].eval.maxEpisodes: {type: integer, $least: 1}
    .spec.stages[].eval.temperature: {type: number, default: 0, $least: 0}
    .spec.stages[].eval.interleave: {type: boolean, default: true}
    .spec.stages[].eval.costLimit: {type: number, $least: 0}
    .spec.stages[].eval.review: {type: object}
    .spec.stages[].eval.review.environments: {type: array, $least: 1, $most: 16}
    .spec.stages[].eval.review.environments[]: {type: string, $most: 32, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
    .spec.stages[].eval.review.votes: {type: integer, default: 1, $least: 1, $most: 15}
    .spec.stages[].trainer: {type: object}
    .spec.stages[].trainer.cpu: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.stages[].trainer.memory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.stages[].trainer.sharedMemory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.stages[].trainer.gpuResource: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.stages[].trainer.nodeSelector: {type: object, $most: 64}
    .spec.stages[].trainer.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].trainer.tolerations: {type: array, $most: 64}
    .spec.stages[].trainer.tolerations[]: {type: object}
    .spec.stages[].trainer.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.stages[].trainer.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.stages[].trainer.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].trainer.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.stages[].trainer.tolerations[].tolerationSeconds: {type: integer}
    .spec.stages[].trainer.priorityClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].trainer.queueName: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].trainer.frozenSeconds: {type: integer, $least: 60, $most: 86400}
    .spec.stages[].trainer.podTemplate: {type: object}
    .spec.stages[].trainer.podTemplate.metadata: {type: object}
    .spec.stages[].trainer.podTemplate.metadata.labels: {type: object}
    .spec.stages[].trainer.podTemplate.metadata.labels[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].trainer.podTemplate.metadata.annotations: {type: object}
    .spec.stages[].trainer.podTemplate.metadata.annotations[]: {type: string}
    .spec.stages[].trainer.podTemplate.spec: {type: object}
    .spec.stages[].trainer.podTemplate.spec.affinity: {type: object}
    .spec.stages[].trainer.podTemplate.spec.topologySpreadConstraints: {type: array, $most: 64}
    .spec.stages[].trainer.podTemplate.spec.topologySpreadConstraints[]: {type: object}
    .spec.stages[].trainer.podTemplate.spec.schedulerName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].trainer.podTemplate.spec.runtimeClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].trainer.podTemplate.spec.imagePullSecrets: {type: array, $most: 64}
    .spec.stages[].trainer.podTemplate.spec.imagePullSecrets[]: {type: object}
    .spec.stages[].trainer.podTemplate.spec.terminationGracePeriodSeconds: {type: integer, $least: 0}
    .spec.stages[].trainer.podTemplate.spec.securityContext: {type: object}
    .spec.stages[].trainer.podTemplate.spec.securityContext.runAsUser: {type: integer, $least: 1}
    .spec.stages[].trainer.podTemplate.spec.securityContext.runAsGroup: {type: integer, $least: 0}
    .spec.stages[].trainer.podTemplate.spec.securityContext.fsGroup: {type: integer, $least: 0}
    .spec.stages[].trainer.podTemplate.spec.volumes: {type: array, $most: 64}
    .spec.stages[].trainer.podTemplate.spec.volumes[]:
      type: object
      $required: [name]
    .spec.stages[].trainer.podTemplate.spec.volumes[].name: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].trainer.podTemplate.spec.volumes[].emptyDir: {type: object}
    .spec.stages[].trainer.podTemplate.spec.volumes[].configMap: {type: object}
    .spec.stages[].trainer.podTemplate.spec.volumes[].secret: {type: object}
    .spec.stages[].trainer.podTemplate.spec.volumes[].persistentVolumeClaim: {type: object}
    .spec.stages[].trainer.podTemplate.spec.volumes[].ephemeral: {type: object}
    .spec.stages[].trainer.podTemplate.container: {type: object}
    .spec.stages[].trainer.podTemplate.container.image: {type: string, $least: 1, $most: 512}
    .spec.stages[].trainer.podTemplate.container.env: {type: array, $most: 64}
    .spec.stages[].trainer.podTemplate.container.env[]: {type: object}
    .spec.stages[].trainer.podTemplate.container.envFrom: {type: array, $most: 64}
    .spec.stages[].trainer.podTemplate.container.envFrom[]: {type: object}
    .spec.stages[].trainer.podTemplate.container.volumeMounts: {type: array, $most: 64}
    .spec.stages[].trainer.podTemplate.container.volumeMounts[]: {type: object}
    .spec.stages[].trainer.podTemplate.container.resources: {type: object}
    .spec.stages[].trainer.nodes: {type: integer, $least: 1, $most: 1024}
    .spec.stages[].trainer.gpusPerNode: {type: integer, $least: 0, $most: 64}
    .spec.stages[].trainer.processesPerNode: {type: integer, $least: 1, $most: 256}
    .spec.stages[].trainer.threads: {type: integer, $least: 1}
    .spec.stages[].trainer.microBatchSize: {type: integer, $least: 1}
    .spec.stages[].trainer.microBatchTokens: {type: integer, $least: 1}
    .spec.stages[].trainer.precision:
      type: string
      $choices: [float32, bfloat16]
    .spec.stages[].trainer.recomputeActivations: {type: boolean}
    .spec.stages[].trainer.shard: {type: boolean}
    .spec.stages[].rollout: {type: object}
    .spec.stages[].rollout.cpu: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.stages[].rollout.memory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.stages[].rollout.sharedMemory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.stages[].rollout.gpuResource: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.stages[].rollout.nodeSelector: {type: object, $most: 64}
    .spec.stages[].rollout.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].rollout.tolerations: {type: array, $most: 64}
    .spec.stages[].rollout.tolerations[]: {type: object}
    .spec.stages[].rollout.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.stages[].rollout.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.stages[].rollout.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].rollout.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.stages[].rollout.tolerations[].tolerationSeconds: {type: integer}
    .spec.stages[].rollout.priorityClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].rollout.queueName: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].rollout.frozenSeconds: {type: integer, $least: 60, $most: 86400}
    .spec.stages[].rollout.podTemplate: {type: object}
    .spec.stages[].rollout.podTemplate.metadata: {type: object}
    .spec.stages[].rollout.podTemplate.metadata.labels: {type: object}
    .spec.stages[].rollout.podTemplate.metadata.labels[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].rollout.podTemplate.metadata.annotations: {type: object}
    .spec.stages[].rollout.podTemplate.metadata.annotations[]: {type: string}
    .spec.stages[].rollout.podTemplate.spec: {type: object}
    .spec.stages[].rollout.podTemplate.spec.affinity: {type: object}
    .spec.stages[].rollout.podTemplate.spec.topologySpreadConstraints: {type: array, $most: 64}
    .spec.stages[].rollout.podTemplate.spec.topologySpreadConstraints[]: {type: object}
    .spec.stages[].rollout.podTemplate.spec.schedulerName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].rollout.podTemplate.spec.runtimeClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].rollout.podTemplate.spec.imagePullSecrets: {type: array, $most: 64}
    .spec.stages[].rollout.podTemplate.spec.imagePullSecrets[]: {type: object}
    .spec.stages[].rollout.podTemplate.spec.terminationGracePeriodSeconds: {type: integer, $least: 0}
    .spec.stages[].rollout.podTemplate.spec.securityContext: {type: object}
    .spec.stages[].rollout.podTemplate.spec.securityContext.runAsUser: {type: integer, $least: 1}
    .spec.stages[].rollout.podTemplate.spec.securityContext.runAsGroup: {type: integer, $least: 0}
    .spec.stages[].rollout.podTemplate.spec.securityContext.fsGroup: {type: integer, $least: 0}
    .spec.stages[].rollout.podTemplate.spec.volumes: {type: array, $most: 64}
    .spec.stages[].rollout.podTemplate.spec.volumes[]:
      type: object
      $required: [name]
    .spec.stages[].rollout.podTemplate.spec.volumes[].name: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].rollout.podTemplate.spec.volumes[].emptyDir: {type: object}
    .spec.stages[].rollout.podTemplate.spec.volumes[].configMap: {type: object}
    .spec.stages[].rollout.podTemplate.spec.volumes[].secret: {type: object}
    .spec.stages[].rollout.podTemplate.spec.volumes[].persistentVolumeClaim: {type: object}
    .spec.stages[].rollout.podTemplate.spec.volumes[].ephemeral: {type: object}
    .spec.stages[].rollout.podTemplate.container: {type: object}
    .spec.stages[].rollout.podTemplate.container.image: {type: string, $least: 1, $most: 512}
    .spec.stages[].rollout.podTemplate.container.env: {type: array, $most: 64}
    .spec.stages[].rollout.podTemplate.container.env[]: {type: object}
    .spec.stages[].rollout.podTemplate.container.envFrom: {type: array, $most: 64}
    .spec.stages[].rollout.podTemplate.container.envFrom[]: {type: object}
    .spec.stages[].rollout.podTemplate.container.volumeMounts: {type: array, $most: 64}
    .spec.stages[].rollout.podTemplate.container.volumeMounts[]: {type: object}
    .spec.stages[].rollout.podTemplate.container.resources: {type: object}
    .spec.stages[].rollout.workers: {type: integer, $least: 1, $most: 256}
    .spec.stages[].rollout.gpusPerWorker: {type: integer, $least: 0, $most: 1}
    .spec.stages[].rollout.threads: {type: integer, $least: 1}
    .spec.stages[].rollout.batchSize: {type: integer, $least: 1}
    .spec.stages[].inference: {type: object}
    .spec.stages[].inference.vllm: {type: object}
    .spec.stages[].inference.vllm.cpu: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.stages[].inference.vllm.memory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.stages[].inference.vllm.sharedMemory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.stages[].inference.vllm.gpuResource: {type: string, default: nvidia.com/gpu, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.stages[].inference.vllm.nodeSelector: {type: object, $most: 64}
    .spec.stages[].inference.vllm.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].inference.vllm.tolerations:
      type: array
      default: []
      $most: 64
    .spec.stages[].inference.vllm.tolerations[]: {type: object}
    .spec.stages[].inference.vllm.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.stages[].inference.vllm.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.stages[].inference.vllm.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].inference.vllm.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.stages[].inference.vllm.tolerations[].tolerationSeconds: {type: integer}
    .spec.stages[].inference.vllm.priorityClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].inference.vllm.queueName: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].inference.vllm.frozenSeconds: {type: integer, default: 600, $least: 60, $most: 86400}
    .spec.stages[].inference.vllm.podTemplate: {type: object}
    .spec.stages[].inference.vllm.podTemplate.metadata: {type: object}
    .spec.stages[].inference.vllm.podTemplate.metadata.labels: {type: object}
    .spec.stages[].inference.vllm.podTemplate.metadata.labels[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.stages[].inference.vllm.podTemplate.metadata.annotations: {type: object}
    .spec.stages[].inference.vllm.podTemplate.metadata.annotations[]: {type: string}
    .spec.stages[].inference.vllm.podTemplate.spec: {type: object}
    .spec.stages[].inference.vllm.podTemplate.spec.affinity: {type: object}
    .spec.stages[].inference.vllm.podTemplate.spec.topologySpreadConstraints: {type: array, $most: 64}
    .spec.stages[].inference.vllm.podTemplate.spec.topologySpreadConstraints[]: {type: object}
    .spec.stages[].inference.vllm.podTemplate.spec.schedulerName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].inference.vllm.podTemplate.spec.runtimeClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].inference.vllm.podTemplate.spec.imagePullSecrets: {type: array, $most: 64}
    .spec.stages[].inference.vllm.podTemplate.spec.imagePullSecrets[]: {type: object}
    .spec.stages[].inference.vllm.podTemplate.spec.terminationGracePeriodSeconds: {type: integer, $least: 0}
    .spec.stages[].inference.vllm.podTemplate.spec.securityContext: {type: object}
    .spec.stages[].inference.vllm.podTemplate.spec.securityContext.runAsUser: {type: integer, $least: 1}
    .spec.stages[].inference.vllm.podTemplate.spec.securityContext.runAsGroup: {type: integer, $least: 0}
    .spec.stages[].inference.vllm.podTemplate.spec.securityContext.fsGroup: {type: integer, $least: 0}
    .spec.stages[].inference.vllm.podTemplate.spec.volumes: {type: array, $most: 64}
    .spec.stages[].inference.vllm.podTemplate.spec.volumes[]:
      type: object
      $required: [name]
    .spec.stages[].inference.vllm.podTemplate.spec.volumes[].name: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.stages[].inference.vllm.podTemplate.spec.volumes[].emptyDir: {type: object}
    .spec.stages[].inference.vllm.podTemplate.spec.volumes[].configMap: {type: object}
    .spec.stages[].inference.vllm.podTemplate.spec.volumes[].secret: {type: object}
    .spec.stages[].inference.vllm.podTemplate.spec.volumes[].persistentVolumeClaim: {type: object}
    .spec.stages[].inference.vllm.podTemplate.spec.volumes[].ephemeral: {type: object}
    .spec.stages[].inference.vllm.podTemplate.container: {type: object}
    .spec.stages[].inference.vllm.podTemplate.container.image: {type: string, $least: 1, $most: 512}
    .spec.stages[].inference.vllm.podTemplate.container.env: {type: array, $most: 64}
    .spec.stages[].inference.vllm.podTemplate.container.env[]: {type: object}
    .spec.stages[].inference.vllm.podTemplate.container.envFrom: {type: array, $most: 64}
    .spec.stages[].inference.vllm.podTemplate.container.envFrom[]: {type: object}
    .spec.stages[].inference.vllm.podTemplate.container.volumeMounts: {type: array, $most: 64}
    .spec.stages[].inference.vllm.podTemplate.container.volumeMounts[]: {type: object}
    .spec.stages[].inference.vllm.podTemplate.container.resources: {type: object}
    .spec.stages[].inference.vllm.replicas: {type: integer, default: 1, $least: 1, $most: 256}
    .spec.stages[].inference.vllm.gpusPerReplica: {type: integer, default: 1, $least: 0, $most: 64}
    .spec.stages[].inference.vllm.maxModelLen: {type: integer, $least: 1}
    .spec.stages[].inference.vllm.gpuMemoryUtilization: {type: number, $least: 0, $most: 1}
    .spec.stages[].inference.vllm.extraArgs:
      type: array
      default: []
      $most: 18
    .spec.stages[].inference.vllm.extraArgs[]: {type: string, $pattern: '^--(attention-backend|block-size|cpu-offload-gb|disable-custom-all-reduce|dtype|enable-expert-parallel|enforce-eager|gdn-prefill-backend|kv-cache-dtype|kv-cache-memory-bytes|max-num-batched-tokens|max-num-seqs|mm-encoder-tp-mode|mm-processor-cache-gb|no-async-scheduling|no-enable-prefix-caching|reasoning-parser|skip-mm-profiling)(=[\w.]{1,64})?$'}
    .spec.trainer:
      type: object
      default:
        gpuResource: nvidia.com/gpu
        nodeSelector: {}
        tolerations: []
        frozenSeconds: 600
        nodes: 1
        gpusPerNode: 0
        processesPerNode: 1
        microBatchSize: 8
        microBatchTokens: 16384
        shard: false
    .spec.trainer.cpu: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.trainer.memory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.trainer.sharedMemory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.trainer.gpuResource: {type: string, default: nvidia.com/gpu, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.trainer.nodeSelector: {type: object, $most: 64}
    .spec.trainer.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.trainer.tolerations:
      type: array
      default: []
      $most: 64
    .spec.trainer.tolerations[]: {type: object}
    .spec.trainer.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.trainer.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.trainer.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.trainer.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.trainer.tolerations[].tolerationSeconds: {type: integer}
    .spec.trainer.priorityClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.trainer.queueName: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.trainer.frozenSeconds: {type: integer, default: 600, $least: 60, $most: 86400}
    .spec.trainer.podTemplate: {type: object}
    .spec.trainer.podTemplate.metadata: {type: object}
    .spec.trainer.podTemplate.metadata.labels: {type: object}
    .spec.trainer.podTemplate.metadata.labels[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.trainer.podTemplate.metadata.annotations: {type: object}
    .spec.trainer.podTemplate.metadata.annotations[]: {type: string}
    .spec.trainer.podTemplate.spec: {type: object}
    .spec.trainer.podTemplate.spec.affinity: {type: object}
    .spec.trainer.podTemplate.spec.topologySpreadConstraints: {type: array, $most: 64}
    .spec.trainer.podTemplate.spec.topologySpreadConstraints[]: {type: object}
    .spec.trainer.podTemplate.spec.schedulerName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.trainer.podTemplate.spec.runtimeClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.trainer.podTemplate.spec.imagePullSecrets: {type: array, $most: 64}
    .spec.trainer.podTemplate.spec.imagePullSecrets[]: {type: object}
    .spec.trainer.podTemplate.spec.terminationGracePeriodSeconds: {type: integer, $least: 0}
    .spec.trainer.podTemplate.spec.securityContext: {type: object}
    .spec.trainer.podTemplate.spec.securityContext.runAsUser: {type: integer, $least: 1}
    .spec.trainer.podTemplate.spec.securityContext.runAsGroup: {type: integer, $least: 0}
    .spec.trainer.podTemplate.spec.securityContext.fsGroup: {type: integer, $least: 0}
    .spec.trainer.podTemplate.spec.volumes: {type: array, $most: 64}
    .spec.trainer.podTemplate.spec.volumes[]:
      type: object
      $required: [name]
    .spec.trainer.podTemplate.spec.volumes[].name: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.trainer.podTemplate.spec.volumes[].emptyDir: {type: object}
    .spec.trainer.podTemplate.spec.volumes[].configMap: {type: object}
    .spec.trainer.podTemplate.spec.volumes[].secret: {type: object}
    .spec.trainer.podTemplate.spec.volumes[].persistentVolumeClaim: {type: object}
    .spec.trainer.podTemplate.spec.volumes[].ephemeral: {type: object}
    .spec.trainer.podTemplate.container: {type: object}
    .spec.trainer.podTemplate.container.image: {type: string, $least: 1, $most: 512}
    .spec.trainer.podTemplate.container.env: {type: array, $most: 64}
    .spec.trainer.podTemplate.container.env[]: {type: object}
    .spec.trainer.podTemplate.container.envFrom: {type: array, $most: 64}
    .spec.trainer.podTemplate.container.envFrom[]: {type: object}
    .spec.trainer.podTemplate.container.volumeMounts: {type: array, $most: 64}
    .spec.trainer.podTemplate.container.volumeMounts[]: {type: object}
    .spec.trainer.podTemplate.container.resources: {type: object}
    .spec.trainer.nodes: {type: integer, default: 1, $least: 1, $most: 1024}
    .spec.trainer.gpusPerNode: {type: integer, default: 0, $least: 0, $most: 64}
    .spec.trainer.processesPerNode: {type: integer, default: 1, $least: 1, $most: 256}
    .spec.trainer.threads: {type: integer, $least: 1}
    .spec.trainer.microBatchSize: {type: integer, default: 8, $least: 1}
    .spec.trainer.microBatchTokens: {type: integer, default: 16384, $least: 1}
    .spec.trainer.precision:
      type: string
      $choices: [float32, bfloat16]
    .spec.trainer.recomputeActivations: {type: boolean}
    .spec.trainer.shard: {type: boolean, default: false}
    .spec.rollout:
      type: object
      default:
        gpuResource: nvidia.com/gpu
        nodeSelector: {}
        tolerations: []
        frozenSeconds: 600
        workers: 1
        gpusPerWorker: 0
        batchSize: 64
    .spec.rollout.cpu: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.rollout.memory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.rollout.sharedMemory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.rollout.gpuResource: {type: string, default: nvidia.com/gpu, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.rollout.nodeSelector: {type: object, $most: 64}
    .spec.rollout.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.rollout.tolerations:
      type: array
      default: []
      $most: 64
    .spec.rollout.tolerations[]: {type: object}
    .spec.rollout.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.rollout.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.rollout.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.rollout.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.rollout.tolerations[].tolerationSeconds: {type: integer}
    .spec.rollout.priorityClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.rollout.queueName: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.rollout.frozenSeconds: {type: integer, default: 600, $least: 60, $most: 86400}
    .spec.rollout.podTemplate: {type: object}
    .spec.rollout.podTemplate.metadata: {type: object}
    .spec.rollout.podTemplate.metadata.labels: {type: object}
    .spec.rollout.podTemplate.metadata.labels[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.rollout.podTemplate.metadata.annotations: {type: object}
    .spec.rollout.podTemplate.metadata.annotations[]: {type: string}
    .spec.rollout.podTemplate.spec: {type: object}
    .spec.rollout.podTemplate.spec.affinity: {type: object}
    .spec.rollout.podTemplate.spec.topologySpreadConstraints: {type: array, $most: 64}
    .spec.rollout.podTemplate.spec.topologySpreadConstraints[]: {type: object}
    .spec.rollout.podTemplate.spec.schedulerName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.rollout.podTemplate.spec.runtimeClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.rollout.podTemplate.spec.imagePullSecrets: {type: array, $most: 64}
    .spec.rollout.podTemplate.spec.imagePullSecrets[]: {type: object}
    .spec.rollout.podTemplate.spec.terminationGracePeriodSeconds: {type: integer, $least: 0}
    .spec.rollout.podTemplate.spec.securityContext: {type: object}
    .spec.rollout.podTemplate.spec.securityContext.runAsUser: {type: integer, $least: 1}
    .spec.rollout.podTemplate.spec.securityContext.runAsGroup: {type: integer, $least: 0}
    .spec.rollout.podTemplate.spec.securityContext.fsGroup: {type: integer, $least: 0}
    .spec.rollout.podTemplate.spec.volumes: {type: array, $most: 64}
    .spec.rollout.podTemplate.spec.volumes[]:
      type: object
      $required: [name]
    .spec.rollout.podTemplate.spec.volumes[].name: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.rollout.podTemplate.spec.volumes[].emptyDir: {type: object}
    .spec.rollout.podTemplate.spec.volumes[].configMap: {type: object}
    .spec.rollout.podTemplate.spec.volumes[].secret: {type: object}
    .spec.rollout.podTemplate.spec.volumes[].persistentVolumeClaim: {type: object}
    .spec.rollout.podTemplate.spec.volumes[].ephemeral: {type: object}
    .spec.rollout.podTemplate.container: {type: object}
    .spec.rollout.podTemplate.container.image: {type: string, $least: 1, $most: 512}
    .spec.rollout.podTemplate.container.env: {type: array, $most: 64}
    .spec.rollout.podTemplate.container.env[]: {type: object}
    .spec.rollout.podTemplate.container.envFrom: {type: array, $most: 64}
    .spec.rollout.podTemplate.container.envFrom[]: {type: object}
    .spec.rollout.podTemplate.container.volumeMounts: {type: array, $most: 64}
    .spec.rollout.podTemplate.container.volumeMounts[]: {type: object}
    .spec.rollout.podTemplate.container.resources: {type: object}
    .spec.rollout.workers: {type: integer, default: 1, $least: 1, $most: 256}
    .spec.rollout.gpusPerWorker: {type: integer, default: 0, $least: 0, $most: 1}
    .spec.rollout.threads: {type: integer, $least: 1}
    .spec.rollout.batchSize: {type: integer, default: 64, $least: 1}
    .spec.inference: {type: object}
    .spec.inference.vllm: {type: object}
    .spec.inference.vllm.cpu: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.inference.vllm.memory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.inference.vllm.sharedMemory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.inference.vllm.gpuResource: {type: string, default: nvidia.com/gpu, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.inference.vllm.nodeSelector: {type: object, $most: 64}
    .spec.inference.vllm.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.inference.vllm.tolerations:
      type: array
      default: []
      $most: 64
    .spec.inference.vllm.tolerations[]: {type: object}
    .spec.inference.vllm.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.inference.vllm.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.inference.vllm.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.inference.vllm.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.inference.vllm.tolerations[].tolerationSeconds: {type: integer}
    .spec.inference.vllm.priorityClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.inference.vllm.queueName: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.inference.vllm.frozenSeconds: {type: integer, default: 600, $least: 60, $most: 86400}
    .spec.inference.vllm.podTemplate: {type: object}
    .spec.inference.vllm.podTemplate.metadata: {type: object}
    .spec.inference.vllm.podTemplate.metadata.labels: {type: object}
    .spec.inference.vllm.podTemplate.metadata.labels[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.inference.vllm.podTemplate.metadata.annotations: {type: object}
    .spec.inference.vllm.podTemplate.metadata.annotations[]: {type: string}
    .spec.inference.vllm.podTemplate.spec: {type: object}
    .spec.inference.vllm.podTemplate.spec.affinity: {type: object}
    .spec.inference.vllm.podTemplate.spec.topologySpreadConstraints: {type: array, $most: 64}
    .spec.inference.vllm.podTemplate.spec.topologySpreadConstraints[]: {type: object}
    .spec.inference.vllm.podTemplate.spec.schedulerName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.inference.vllm.podTemplate.spec.runtimeClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.inference.vllm.podTemplate.spec.imagePullSecrets: {type: array, $most: 64}
    .spec.inference.vllm.podTemplate.spec.imagePullSecrets[]: {type: object}
    .spec.inference.vllm.podTemplate.spec.terminationGracePeriodSeconds: {type: integer, $least: 0}
    .spec.inference.vllm.podTemplate.spec.securityContext: {type: object}
    .spec.inference.vllm.podTemplate.spec.securityContext.runAsUser: {type: integer, $least: 1}
    .spec.inference.vllm.podTemplate.spec.securityContext.runAsGroup: {type: integer, $least: 0}
    .spec.inference.vllm.podTemplate.spec.securityContext.fsGroup: {type: integer, $least: 0}
    .spec.inference.vllm.podTemplate.spec.volumes: {type: array, $most: 64}
    .spec.inference.vllm.podTemplate.spec.volumes[]:
      type: object
      $required: [name]
    .spec.inference.vllm.podTemplate.spec.volumes[].name: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.inference.vllm.podTemplate.spec.volumes[].emptyDir: {type: object}
    .spec.inference.vllm.podTemplate.spec.volumes[].configMap: {type: object}
    .spec.inference.vllm.podTemplate.spec.volumes[].secret: {type: object}
    .spec.inference.vllm.podTemplate.spec.volumes[].persistentVolumeClaim: {type: object}
    .spec.inference.vllm.podTemplate.spec.volumes[].ephemeral: {type: object}
    .spec.inference.vllm.podTemplate.container: {type: object}
    .spec.inference.vllm.podTemplate.container.image: {type: string, $least: 1, $most: 512}
    .spec.inference.vllm.podTemplate.container.env: {type: array, $most: 64}
    .spec.inference.vllm.podTemplate.container.env[]: {type: object}
    .spec.inference.vllm.podTemplate.container.envFrom: {type: array, $most: 64}
    .spec.inference.vllm.podTemplate.container.envFrom[]: {type: object}
    .spec.inference.vllm.podTemplate.container.volumeMounts: {type: array, $most: 64}
    .spec.inference.vllm.podTemplate.container.volumeMounts[]: {type: object}
    .spec.inference.vllm.podTemplate.container.resources: {type: object}
    .spec.inference.vllm.replicas: {type: integer, default: 1, $least: 1, $most: 256}
    .spec.inference.vllm.gpusPerReplica: {type: integer, default: 1, $least: 0, $most: 64}
    .spec.inference.vllm.maxModelLen: {type: integer, $least: 1}
    .spec.inference.vllm.gpuMemoryUtilization: {type: number, $least: 0, $most: 1}
    .spec.inference.vllm.extraArgs:
      type: array
      default: []
      $most: 18
    .spec.inference.vllm.extraArgs[]: {type: string, $pattern: '^--(attention-backend|block-size|cpu-offload-gb|disable-custom-all-reduce|dtype|enable-expert-parallel|enforce-eager|gdn-prefill-backend|kv-cache-dtype|kv-cache-memory-bytes|max-num-batched-tokens|max-num-seqs|mm-encoder-tp-mode|mm-processor-cache-gb|no-async-scheduling|no-enable-prefix-caching|reasoning-parser|skip-mm-profiling)(=[\w.]{1,64})?$'}
    .spec.judge:
      type: object
      $required: [model]
    .spec.judge.model: {type: string, $least: 1, $most: 512}
    .spec.judge.vllm:
      type: object
      default:
        gpuResource: nvidia.com/gpu
        nodeSelector: {}
        tolerations: []
        frozenSeconds: 600
        replicas: 1
        gpusPerReplica: 1
        extraArgs: []
    .spec.judge.vllm.cpu: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.judge.vllm.memory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.judge.vllm.sharedMemory: {$least: 0, $most: 9007199254740992, $pattern: '^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$'}
    .spec.judge.vllm.gpuResource: {type: string, default: nvidia.com/gpu, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.judge.vllm.nodeSelector: {type: object, $most: 64}
    .spec.judge.vllm.nodeSelector[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.judge.vllm.tolerations:
      type: array
      default: []
      $most: 64
    .spec.judge.vllm.tolerations[]: {type: object}
    .spec.judge.vllm.tolerations[].key: {type: string, $most: 317, $pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'}
    .spec.judge.vllm.tolerations[].operator:
      type: string
      default: Equal
      $choices: [Equal, Exists]
    .spec.judge.vllm.tolerations[].value: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.judge.vllm.tolerations[].effect:
      type: string
      $choices: [NoSchedule, PreferNoSchedule, NoExecute]
    .spec.judge.vllm.tolerations[].tolerationSeconds: {type: integer}
    .spec.judge.vllm.priorityClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.judge.vllm.queueName: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.judge.vllm.frozenSeconds: {type: integer, default: 600, $least: 60, $most: 86400}
    .spec.judge.vllm.podTemplate: {type: object}
    .spec.judge.vllm.podTemplate.metadata: {type: object}
    .spec.judge.vllm.podTemplate.metadata.labels: {type: object}
    .spec.judge.vllm.podTemplate.metadata.labels[]: {type: string, $most: 63, $pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'}
    .spec.judge.vllm.podTemplate.metadata.annotations: {type: object}
    .spec.judge.vllm.podTemplate.metadata.annotations[]: {type: string}
    .spec.judge.vllm.podTemplate.spec: {type: object}
    .spec.judge.vllm.podTemplate.spec.affinity: {type: object}
    .spec.judge.vllm.podTemplate.spec.topologySpreadConstraints: {type: array, $most: 64}
    .spec.judge.vllm.podTemplate.spec.topologySpreadConstraints[]: {type: object}
    .spec.judge.vllm.podTemplate.spec.schedulerName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.judge.vllm.podTemplate.spec.runtimeClassName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.judge.vllm.podTemplate.spec.imagePullSecrets: {type: array, $most: 64}
    .spec.judge.vllm.podTemplate.spec.imagePullSecrets[]: {type: object}
    .spec.judge.vllm.podTemplate.spec.terminationGracePeriodSeconds: {type: integer, $least: 0}
    .spec.judge.vllm.podTemplate.spec.securityContext: {type: object}
    .spec.judge.vllm.podTemplate.spec.securityContext.runAsUser: {type: integer, $least: 1}
    .spec.judge.vllm.podTemplate.spec.securityContext.runAsGroup: {type: integer, $least: 0}
    .spec.judge.vllm.podTemplate.spec.securityContext.fsGroup: {type: integer, $least: 0}
    .spec.judge.vllm.podTemplate.spec.volumes: {type: array, $most: 64}
    .spec.judge.vllm.podTemplate.spec.volumes[]:
      type: object
      $required: [name]
    .spec.judge.vllm.podTemplate.spec.volumes[].name: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.judge.vllm.podTemplate.spec.volumes[].emptyDir: {type: object}
    .spec.judge.vllm.podTemplate.spec.volumes[].configMap: {type: object}
    .spec.judge.vllm.podTemplate.spec.volumes[].secret: {type: object}
    .spec.judge.vllm.podTemplate.spec.volumes[].persistentVolumeClaim: {type: object}
    .spec.judge.vllm.podTemplate.spec.volumes[].ephemeral: {type: object}
    .spec.judge.vllm.podTemplate.container: {type: object}
    .spec.judge.vllm.podTemplate.container.image: {type: string, $least: 1, $most: 512}
    .spec.judge.vllm.podTemplate.container.env: {type: array, $most: 64}
    .spec.judge.vllm.podTemplate.container.env[]: {type: object}
    .spec.judge.vllm.podTemplate.container.envFrom: {type: array, $most: 64}
    .spec.judge.vllm.podTemplate.container.envFrom[]: {type: object}
    .spec.judge.vllm.podTemplate.container.volumeMounts: {type: array, $most: 64}
    .spec.judge.vllm.podTemplate.container.volumeMounts[]: {type: object}
    .spec.judge.vllm.podTemplate.container.resources: {type: object}
    .spec.judge.vllm.replicas: {type: integer, default: 1, $least: 1, $most: 256}
    .spec.judge.vllm.gpusPerReplica: {type: integer, default: 1, $least: 0, $most: 64}
    .spec.judge.vllm.maxModelLen: {type: integer, $least: 1}
    .spec.judge.vllm.gpuMemoryUtilization: {type: number, $least: 0, $most: 1}
    .spec.judge.vllm.extraArgs:
      type: array
      default: []
      $most: 18
    .spec.judge.vllm.extraArgs[]: {type: string, $pattern: '^--(attention-backend|block-size|cpu-offload-gb|disable-custom-all-reduce|dtype|enable-expert-parallel|enforce-eager|gdn-prefill-backend|kv-cache-dtype|kv-cache-memory-bytes|max-num-batched-tokens|max-num-seqs|mm-encoder-tp-mode|mm-processor-cache-gb|no-async-scheduling|no-enable-prefix-caching|reasoning-parser|skip-mm-profiling)(=[\w.]{1,64})?$'}
    .spec.tracking:
      type: object
      default: {tensorboard: false}
    .spec.tracking.tensorboard: {type: boolean, default: false}
    .spec.tracking.wandb:
      type: object
      $required: [project, secretName]
    .spec.tracking.wandb.project: {type: string, $least: 1, $most: 128}
    .spec.tracking.wandb.entity: {type: string, $least: 1, $most: 128}
    .spec.tracking.wandb.secretName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.leases:
      type: object
      default: {priority: -10, preemptible: true, graceSeconds: 300}
    .spec.leases.priority: {type: integer, default: -10, $least: -1000, $most: 1000}
    .spec.leases.preemptible: {type: boolean, default: true}
    .spec.leases.graceSeconds: {type: integer, default: 300, $least: 0, $most: 3600}
    .spec.storage:
      type: object
      default: {secretName: phoneyard-storage}
    .spec.storage.secretName: {type: string, default: phoneyard-storage, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.huggingFace: {type: object}
    .spec.huggingFace.tokenSecretName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.huggingFace.cacheClaimName: {type: string, $most: 253, $pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
    .spec.gpuWaitSeconds: {type: integer, default: 600, $least: 1, $most: 2592000}
    .spec.suspend: {type: boolean, default: false}
    .status:
      type: object
      default:
        observedGeneration: -1
        conditions: []
        stages: []
    .status.observedGeneration: {type: integer, default: -1}
    .status.conditions:
      type: array
      default: []
    .status.conditions[]:
      type: object
      $required: [type, status, reason, lastTransitionTime]
    .status.conditions[].type: {type: string}
    .status.conditions[].status:
      type: string
      $choices: ['True', 'False', Unknown]
    .status.conditions[].reason: {type: string}
    .status.conditions[].message: {type: string, default: ''}
    .status.conditions[].observedGeneration: {type: integer, default: 0}
    .status.conditions[].lastTransitionTime: {type: string}
    .status.stage: {type: string}
    .status.progress: {type: string}
    .status.results: {type: string}
    .status.stages:
      type: array
      default: []
      $most: 32
    .status.stages[]:
      type: object
      $required: [name]
    .status.stages[].name: {type: string, $most: 32}
    .status.stages[].state:
      type: string
      default: Pending
      $choices: [Pending, Waiting, Running, Succeeded, Failed]
    .status.stages[].reason: {type: string}
    .status.stages[].message: {type: string}
    .status.stages[].done: {type: integer, default: 0}
    .status.stages[].total: {type: integer, default: 0}
    .status.stages[].unit:
      type: string
      default: episodes
      $choices: [episodes, updates]
    .status.stages[].metrics: {type: object}
    .status.stages[].metrics[]: {type: number}
    .status.stages[].scores:
      type: array
      default: []
    .status.stages[].scores[]:
      type: object
      $required: [checkpoint, environment, episodes]
    .status.stages[].scores[].checkpoint: {type: string}
    .status.stages[].scores[].environment: {type: string}
    .status.stages[].scores[].episodes: {type: integer}
    .status.stages[].scores[].success: {type: number}
    .status.stages[].startTime: {type: string}
    .status.stages[].completionTime: {type: string}
    .status.stages[].revision: {type: string}
    .status.stages[].sources: {type: object}
    .status.stages[].sources[]: {type: string}
    .status.stages[].edits:
      type: array
      default: []
      $most: 16
    .status.stages[].edits[]:
      type: object
      $required: [time, generation, attempt]
    .status.stages[].edits[].time: {type: string}
    .status.stages[].edits[].generation: {type: integer}
    .status.stages[].edits[].attempt: {type: integer}
    .status.stages[].evictions:
      type: array
      default: []
      $most: 3
    .status.stages[].evictions[]: {type: string}
    .status.stages[].gpuWait:
      type: object
      $required: [since]
    .status.stages[].gpuWait.since: {type: string}
    .status.stages[].gpuWait.retryTime: {type: string}
