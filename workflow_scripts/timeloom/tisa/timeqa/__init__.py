"""TimeQA: its questions, the choice of passages, and two readers."""
