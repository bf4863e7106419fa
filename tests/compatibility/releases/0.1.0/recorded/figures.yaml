report:
  results:
  - stage: compare
    checkpoint: sft@1
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
  - stage: compare
    checkpoint: sft
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
  metrics:
  - stage: compare
    checkpoint: sft@1
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.2776774270005262, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
  - stage: compare
    checkpoint: sft
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.1807100915011688, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
  averages:
  - stage: compare
    checkpoint: sft@1
    standIn: false
    columns: {mock: 0.0}
    mean: 0.0
  - stage: compare
    checkpoint: sft
    standIn: false
    columns: {mock: 0.0}
    mean: 0.0
  comparisons:
  - stage: compare
    checkpoint: sft
    baseline: sft@1
    environment: mock
    standIn: false
    cases: 2
    unpaired: 0
    wins: 0
    losses: 0
    difference: 0.0
    interval: [-0.6576197724933468, 0.6576197724933468]
    pValue: 1.0
    cloudCalls: 0
    baselineCloudCalls: 0
    callsSaved: null
  failures: []
  breakdowns:
  - stage: compare
    checkpoint: sft@1
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.2776774270005262, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
    by: app
    value: notes
  - stage: compare
    checkpoint: sft
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.1807100915011688, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
    by: app
    value: notes
  - stage: compare
    checkpoint: sft@1
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.2776774270005262, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
    by: scope
    value: single-app
  - stage: compare
    checkpoint: sft
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.1807100915011688, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
    by: scope
    value: single-app
  - stage: compare
    checkpoint: sft@1
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.2776774270005262, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
    by: split
    value: seen
  - stage: compare
    checkpoint: sft
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.1807100915011688, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
    by: split
    value: seen
  - stage: compare
    checkpoint: sft@1
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.2776774270005262, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
    by: task
    value: notes.sum
  - stage: compare
    checkpoint: sft
    environment: mock
    episodes: 2
    unscored: 0
    success: 0.0
    interval: [0.0, 0.6576197724933468]
    judgedBy: verifier
    standIn: false
    replayed: 0
    subSr: 0.0
    rrr: null
    ror: 1.0
    usage: {stepsPerEpisode: 2.0, secondsPerStep: 0.1807100915011688, promptTokensPerStep: 25.0, replyTokensPerStep: 12.0,
      costPerStep: 0.0}
    cost: 0.0
    cloud: null
    scores: {}
    privacyEpisodes: 0
    pqsr: null
    safety: null
    by: task
    value: notes.sum
  notes: [string]
  training:
  - {stage: rl, environment: mock, groups: 1}
  - {stage: rl, environment: twin, groups: 1}
  offline: []
  agreement:
  - stage: compare
    judge: verifier
    episodes: 1
    bothSuccess: 0
    bothFailure: 0
    onlyJudgeSuccess: 0
    onlyPeopleSuccess: 1
    agreement: 0.0
    interval: [0.0, 0.7934506856227626]
    kappa: 0.0
  unfinished:
  - {stage: compare, state: Pending}
  - {stage: rl, state: Pending}
checkpoints:
- {name: sft@1, update: 1, final: false, weights: adapter, bytes: 3953, uri: /sft@1}
- {name: sft, update: 2, final: true, weights: whole, bytes: 51025, uri: /sft@2}
- {name: rl@1, update: 1, final: false, weights: whole, bytes: 51025, uri: /rl@1}
datasets:
- formatVersion: 1
  writtenBy: 0.1.0
  name: imported
  version: 1
  sourceFormat: parquet
  episodes: 2
  successes: 2
  steps: 10
  skipped: 0
  recordings: []
  createdAt: '2026-12-31T14:34:37.139840Z'
- formatVersion: 1
  writtenBy: 0.1.0
  name: recorded
  version: 1
  sourceFormat: demonstrations
  episodes: 1
  successes: 1
  steps: 15
  skipped: 0
  recordings: [all]
  createdAt: '2026-12-31T14:34:37.531773Z'
