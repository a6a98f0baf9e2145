"""The small model: one encoder, trained jointly with every head that a timeline needs.

`model` has the torch network, `training` distils it from the roberta-base heads, and `export` packs
it for ONNX Runtime. `reader` is what a timeline calls, and like `pieces` it imports no torch.
"""
