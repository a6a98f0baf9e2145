"""From a network's scores to events, roles, coreference and graphs, in numpy.

Each function here is given its network as a plain function of arrays. So one piece of code serves
the torch heads of `annotators` and their ONNX exports, and a timeline needs no torch.
"""
