# Evaluates the released PhoneBuddy-4B on mock phones, as a baseline. This file has not been run.
#
# The checkpoint was trained on its authors' instructions, which Phoneyard does not ship. Save the
# constant QWEN3_5_SFT_EN_SYSTEM_PROMPT of eval/run_android_world.py in PhoneBuddyAI/phonebuddy as
# tools.txt, and then:
#
#   kubectl create configmap phonebuddy-prompt --from-file=prompt=tools.txt
#   kubectl apply -f examples/pool.yaml -f examples/baseline.yaml
#   phoneyard watch baseline && phoneyard report baseline --by scope
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata:
  name: baseline
spec:
  model:
    name: PhoneBuddyAI/PhoneBuddy-4B
    dialect: phonebuddy
    prompt: {configMap: phonebuddy-prompt}
    # As its authors' runner has them: a whole screenshot, and room to think.
    imageSize: {width: 1080, height: 2400}
    maxReplyTokens: 8192
  environments:
    - {name: mock, pool: {name: world, count: 64}, tasks: {suite: world}}
    # With android-world-pool.yaml, for the figure that the paper gives:
    # - {name: android-world, pool: {name: android-world, count: 8}, tasks: {suite: android-world}}
  stages:
    - name: compare
      # Add a checkpoint of your own, such as run:phonebuddy/mixed-rl, to compare it case by case.
      eval: {checkpoints: [initial], environments: [mock], split: test, repeats: 3}
  inference:
    vllm: {replicas: 1, gpusPerReplica: 1, tolerations: [{key: nvidia.com/gpu, operator: Exists}]}
