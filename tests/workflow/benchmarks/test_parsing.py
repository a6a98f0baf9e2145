from timeloom.nlp.annotations import Node
from timeloom.nlp.documents import Document
from timeloom.workflow.benchmarks.parsing import long_document


def test_documents_are_joined_with_their_nodes_and_paragraphs():
    short = Document("d", "test", [["May"], ["It", "fell"], ["It", "rose"]], [1])
    nodes = [Node(0, 1, "timex"), Node(2, 3, "event"), Node(4, 5, "event")]
    document, joined = long_document([short], {"d": nodes}, words=7)
    assert (len(document.words), document.paragraph_breaks) == (8, [1, 3, 4])
    assert [document.words[node.start] for node in joined] == ["May", "fell", "rose", "May", "fell"]
