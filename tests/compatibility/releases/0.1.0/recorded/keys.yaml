agent:
  finished: boolean
  phone: string
  standIn: boolean
  cost: number
  steps:
  - {model: string, thought: string, result: string, error: string}
credentials: {broker: string, token: string, serverName: string, ca: string}
devices:
- name: string
  ready: boolean
  state: string
  reason: string
  message: string
  admitted: boolean
  cordoned: boolean
  labels: {lab: string}
  model: string
  standIn: boolean
  withdrawnApps: {}
doctor:
- {subject: string, level: string, text: string}
eval:
  results:
  - stage: string
    checkpoint: string
    environment: string
    episodes: number
    unscored: number
    success: number
    interval: [number]
    judgedBy: string
    standIn: boolean
  metrics:
  - stage: string
    checkpoint: string
    environment: string
    episodes: number
    unscored: number
    success: number
    interval: [number]
    judgedBy: string
    standIn: boolean
    replayed: number
    subSr: number
    ror: number
    usage: {stepsPerEpisode: number, secondsPerStep: number, promptTokensPerStep: number, replyTokensPerStep: number,
      costPerStep: number}
    cost: number
    scores: {}
    privacyEpisodes: number
  averages:
  - stage: string
    checkpoint: string
    standIn: boolean
    columns: {world: number}
    mean: number
  breakdowns:
  - stage: string
    checkpoint: string
    environment: string
    episodes: number
    unscored: number
    success: number
    interval: [number]
    judgedBy: string
    standIn: boolean
    replayed: number
    subSr: number
    ror: number
    usage: {stepsPerEpisode: number, secondsPerStep: number, promptTokensPerStep: number, replyTokensPerStep: number,
      costPerStep: number}
    cost: number
    scores: {}
    privacyEpisodes: number
    by: string
    value: string
tasks check:
  tasks:
  - {id: string, file: string}
world build:
  id: string
  package: string
  bytes: number
  screens: number
  pages: number
  templates: number
  droppedTemplates: number
  transitions: number
  replayed: number
  pageChanges: number
  pageChangesReplayed: number
  unusedControls: number
  skipped: {}
world check:
  apps: number
  pages: number
  templates: number
  categories: {single-app: number, cross-app: number, mini-app: number, question: number, impossible: number}
  splits: {train: number}
  lengths: {notes.add: number}
  unvisited: [string]
world list:
  apps:
  - {id: string, name: string, package: string, pages: number}
  tasks:
  - id: string
    goal: string
    apps: [string]
    split: string
    suites: [string]
env: {KUBECONFIG: string, PATH: string, PHONEYARD_S3_ENDPOINT: string, PHONEYARD_S3_BUCKET: string, PHONEYARD_S3_ACCESS_KEY: string,
  PHONEYARD_S3_SECRET_KEY: string}
leases:
- namespace: string
  user: string
  holder: string
  source: string
  priority: number
  preemptible: boolean
  maintenance: boolean
  askedAt: string
  id: string
  phones: [string]
  pool: string
leases --queue:
- {namespace: string, user: string, holder: string, source: string, priority: number, preemptible: boolean,
  maintenance: boolean, askedAt: string, leaseId: string, count: number, minimum: number, position: number,
  reason: string, pool: string}
