# The metrics table and the report. Both take in every lane that has a summary, as it stands, so
# that asking for one lane never rebuilds another.

METRICS, REPORT = RESULTS / "metrics.parquet", RESULTS / "report.html"


rule write_report:
    """Write the metrics table and the report once the three main lanes are built."""
    input:
        required=[SUMMARIES["kg"], SUMMARIES["documents"], SUMMARIES["downstream"]],
    output:
        metrics=METRICS,
        report=REPORT,
    log:
        LOGS / "write_report.log",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.write_report", summaries=SUMMARIES),
    shell:
        RUN_STEP


# Only one rule can declare a file, so this one declares links to the two. Deleting the report
# breaks a link, and Snakemake then runs the rule again.
rule update_report:
    """Write the same metrics table and report once one lane is built."""
    input:
        summary=RESULTS / "{lane}/summary",
    output:
        metrics_link=RESULTS / "{lane}/all_metrics.parquet",
        report_link=RESULTS / "{lane}/report.html",
    log:
        LOGS / "update_report_{lane}.log",
    wildcard_constraints:
        lane="|".join(SUMMARIES),
    localrule: True
    conda:
        ENVIRONMENT
    params:
        **step("common.update_report", summaries=SUMMARIES, metrics=METRICS, report=REPORT),
    shell:
        RUN_STEP
